//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Y0 to Y7 hold the first layer of a Net, or half that of a Model.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define ZERO(at, y) VXORPS y, y, y
#define RECTIFY(at, y) VPMAXSW Y15, y, y; VMOVDQU y, (layers_First+at)(DX)
#define WEIGH(at, y, sum) VPMADDWD (at)(AX), y, Y12; VPADDD Y12, sum, sum
#define WEIGH4(at, y) WEIGH(at, y, Y8); WEIGH(at+256, y, Y9); WEIGH(at+512, y, Y10); WEIGH(at+768, y, Y11)
#define TOP(k, x) VPMULLD (head_Top+64*k)(DI)(CX*1), X8, X9; VPADDD X9, x, x

// Widening bytes is slow. So they are biased by 128 and summed as words, and the odd ones apart as well.
// UNZIP takes the odd sums out of the words and the bias out of both, and puts the units back in order.
#define PAIRS(DO) DO(0, Y0, Y1); DO(32, Y2, Y3); DO(64, Y4, Y5); DO(96, Y6, Y7)
#define ADD(at, words, odd) VPXOR at(AX), Y13, Y8; VPADDW Y8, words, words; VPSRLW $8, Y8, Y8; VPADDW Y8, odd, odd
#define UNZIP(at, words, odd) VPSLLW $8, odd, Y8; VPSUBW Y8, words, words; VPUNPCKLWD odd, words, Y8; VPUNPCKHWD odd, words, Y9; \
	VPERM2I128 $0x20, Y9, Y8, words; VPERM2I128 $0x31, Y9, Y8, odd; VPSUBW Y14, words, words; VPSUBW Y14, odd, odd

// func vectorEvaluate(rows *byte, h *head, features []Feature, l *layers) (a, b, c int32)
TEXT ·vectorEvaluate(SB), NOSPLIT, $0-60
	MOVQ  rows+0(FP), BX
	MOVQ  h+8(FP), DI
	MOVQ  features_base+16(FP), SI
	MOVQ  features_len+24(FP), CX
	MOVQ  l+40(FP), DX
	EACH(ZERO)
	VPXOR Y15, Y15, Y15

	MOVL         $128, AX
	VMOVD        AX, X13
	VPBROADCASTB X13, Y13
	IMULL        CX, AX
	VMOVD        AX, X14
	VPBROADCASTW X14, Y14

feature:
	DECQ    CX
	JL      dense
	MOVWQZX (SI)(CX*2), AX
	SHLQ    $7, AX
	ADDQ    BX, AX
	PAIRS(ADD)
	JMP     feature

dense:
	PAIRS(UNZIP)
	EACH(RECTIFY)
	MOVQ  DI, AX
	XORQ  CX, CX
	VPXOR X13, X13, X13
	VPXOR X14, X14, X14

	// Each round makes four units of the second layer, and adds their shares of the outputs to X13, X14 and X15.
four:
	VPXOR        Y8, Y8, Y8
	VPXOR        Y9, Y9, Y9
	VPXOR        Y10, Y10, Y10
	VPXOR        Y11, Y11, Y11
	EACH(WEIGH4)
	VPHADDD      Y9, Y8, Y8
	VPHADDD      Y11, Y10, Y10
	VPHADDD      Y10, Y8, Y8
	VEXTRACTI128 $1, Y8, X9
	VPADDD       X9, X8, X8
	VPADDD       head_Bias(DI)(CX*1), X8, X8
	VPSRAD       $const_shift, X8, X8
	VPXOR        X9, X9, X9
	VPMAXSD      X9, X8, X8
	VMOVDQU      X8, layers_Second(DX)(CX*1)
	TOP(0, X13)
	TOP(1, X14)
	TOP(2, X15)
	ADDQ         $1024, AX
	ADDQ         $16, CX
	CMPQ         CX, $64
	JL           four

	VPHADDD X14, X13, X13
	VPHADDD X15, X15, X15
	VPHADDD X15, X13, X0
	VPADDD  head_TopBias(DI), X0, X0
	VPSRAD  $const_shift, X0, X0
	VMOVD   X0, AX
	VPEXTRD $1, X0, BX
	VPEXTRD $2, X0, CX
	VZEROUPPER
	MOVL    AX, a+48(FP)
	MOVL    BX, b+52(FP)
	MOVL    CX, c+56(FP)
	RET

#define PULL(at, y) VPMULHRSW at(AX), Y8, Y9; VPADDW Y9, y, y
#define MASK(at, y) VPSIGNW (layers_First+at)(DX), y, y

// NUDGE joins 32 weights to their fractions, adds the steps and parts them again. CROSS puts the steps in the order that joining gives.
#define CROSS(at, a, b) VPERM2I128 $0x20, b, a, Y8; VPERM2I128 $0x31, b, a, b; VMOVDQA Y8, a
#define NUDGE(at, a, b) VMOVDQU at(DI)(AX*1), Y8; VMOVDQU at(BX)(AX*1), Y9; \
	VPUNPCKLBW Y9, Y8, Y10; VPUNPCKHBW Y9, Y8, Y11; VPADDSW a, Y10, Y10; VPADDSW b, Y11, Y11; \
	VPAND Y15, Y10, Y8; VPAND Y15, Y11, Y9; VPACKUSWB Y9, Y8, Y8; VMOVDQU Y8, at(DI)(AX*1); \
	VPSRAW $8, Y10, Y10; VPSRAW $8, Y11, Y11; VPACKSSWB Y11, Y10, Y10; VMOVDQU Y10, at(BX)(AX*1)

// func vectorTune(rows, fractions *byte, h *head, features []Feature, l *layers, steps *[Second]int16)
TEXT ·vectorTune(SB), NOSPLIT, $0-64
	MOVQ rows+0(FP), BX
	MOVQ fractions+8(FP), DI
	MOVQ h+16(FP), AX
	MOVQ l+48(FP), DX
	MOVQ steps+56(FP), SI
	EACH(ZERO)
	XORQ CX, CX

unit:
	VPBROADCASTW (SI)(CX*2), Y8
	EACH(PULL)
	ADDQ         $256, AX
	INCQ         CX
	CMPQ         CX, $const_Second
	JL           unit

	EACH(MASK)
	PAIRS(CROSS)
	VPCMPEQW Y15, Y15, Y15
	VPSRLW   $8, Y15, Y15
	MOVQ     features_base+24(FP), SI
	MOVQ     features_len+32(FP), CX

feature:
	DECQ    CX
	JL      done
	MOVWQZX (SI)(CX*2), AX
	SHLQ    $7, AX
	PAIRS(NUDGE)
	JMP     feature

done:
	VZEROUPPER
	RET

#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define TAKE(at, y) VFMADD231PS at(AX), Y8, y
#define GIVE(at, y) VMOVUPS at(AX), Y9; VFMADD231PS y, Y8, Y9; VMOVUPS Y9, at(AX)
#define TIMES(at, y) VMULPS at(AX), y, y; VMOVUPS (at+256)(DI), Y8; VFMADD231PS (at+256)(AX), Y8, y

// CHOOSE points AX at the row chosen[CX], and fills Y8 with its factor.
#define CHOOSE MOVWQZX (SI)(CX*2), AX; SHLQ $9, AX; ADDQ BX, AX; VBROADCASTSS (DX)(CX*4), Y8

// func vectorGather(total *row, rows []row, chosen []Feature, factors []float32)
TEXT ·vectorGather(SB), NOSPLIT, $0-80
	MOVQ total+0(FP), DI
	MOVQ rows_base+8(FP), BX
	MOVQ chosen_base+32(FP), SI
	MOVQ factors_base+56(FP), DX
	MOVQ $2, R8

half:
	EACH(ZERO)
	MOVQ chosen_len+40(FP), CX

row:
	DECQ CX
	JL   done
	CHOOSE
	EACH(TAKE)
	JMP  row

done:
	EACH(STORE)
	ADDQ $256, DI
	ADDQ $256, BX
	DECQ R8
	JNZ  half
	VZEROUPPER
	RET

// func vectorScatter(step *row, rows []row, chosen []Feature, factors []float32)
TEXT ·vectorScatter(SB), NOSPLIT, $0-80
	MOVQ step+0(FP), DI
	MOVQ rows_base+8(FP), BX
	MOVQ chosen_base+32(FP), SI
	MOVQ factors_base+56(FP), DX
	MOVQ $2, R8

half:
	EACH(LOAD)
	MOVQ chosen_len+40(FP), CX

row:
	DECQ CX
	JL   done
	CHOOSE
	EACH(GIVE)
	JMP  row

done:
	ADDQ $256, DI
	ADDQ $256, BX
	DECQ R8
	JNZ  half
	VZEROUPPER
	RET

// func vectorDot(a, b *row) float32
TEXT ·vectorDot(SB), NOSPLIT, $0-20
	MOVQ         a+0(FP), DI
	MOVQ         b+8(FP), AX
	EACH(LOAD)
	EACH(TIMES)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y5, Y4, Y4
	VADDPS       Y7, Y6, Y6
	VADDPS       Y2, Y0, Y0
	VADDPS       Y6, Y4, Y4
	VADDPS       Y4, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+16(FP)
	RET
