package intent

import (
	"regexp"
	"strings"
	"sync"

	"github.com/canju/canju/engine/cards"
)

// The table is regular expressions over text that parser.Fold has made
// Simplified. Case does not matter, and these names stand for what follows them.
var names = strings.NewReplacer(
	"<mode>", `(?:(?:天地)?[癞赖]子|不洗牌|抢地主|叫分|加倍|经典|欢乐|明牌|[四二两]人|跑得快|掼蛋|(?:简单|普通|困难|高手)的?(?:机器人|人机))`,
	"<rank>", `(?:[0-9jqkatxbr]+\b|丁[勾钩]|[二三四五六七八九十勾钩圈凯尖丁幺][儿子]?|老开|副王|正王|疙瘩|嘎达|[大小][怪猫皇]|[大小]*[王鬼]|火箭|皮蛋|[大小]$|(?:(?:big|small|red|black) )?joker|(?:king|queen|jack|ace|two|three|four|five|six|seven|eight|nine|ten|deuce|\d+)s?\b)`,
	"<count>", `(?:[一两俩仨双单个张条只支枚老♠♥♦♣]|对[子儿]?|顺子|连对|飞机|炸弹|[三四]带[一二两]对?|[黑红]桃|红心|梅花|方[块片]|从|(?:pair(?: of)?|two|three|four) )`,
	"<beat>", `(?:压|管|顶|吃|盖|拍|炸|怼|砸|封|拦|接|毙|冚|收|杀|灭|镇|食|挡|堵|打死|大过)(?:住|死|上去|上|掉|回去|回来|的我)?`,
	"<they>", `(?:他们?|她|它|[对兑队][方面手放房芳]|电脑|机器人?|人机|系统|敌人|人家|那边|[这那]?(?:小子|孙子|老?家伙|哥们儿?|老[哥六登])|[这那][货人丫逼厮]|丫的?|狗东西|那头|对过儿?|佢哋?|伊|对门儿?|[这那]?瓜娃子|对[面方]的?人|对线|对头|堆面|敌[方手]?|龟儿子?|庄家|程序|游戏里的?人)`,
	"<who>", `(?:我|他|对[方面手]|电脑|地主|农民|队友|[上下]家)`,
	"<kind>", `(?:顺子|连对|对子|飞机|炸弹|[三四]带[一二两]?[对单]?|三不带|单[张牌]|straights?|bombs?)`,
	"<advice>", `[按照听]+着?(?:[你您](?:[说讲]的|的|说)?(?:建议|提示|意思)?|提示|建议)`,
	"<gripe>", `(?:垃圾|坑|破机|[傻笨蠢烂瞎]|没用|[太好真么点]慢|慢死|[啰罗]嗦|废话|字太多|人话|骗|不准|答非|[就又]输了|不信|几遍|教的啥|越打越|烦死|还不回|难用|急死人|差评|智障)`,
	"<idiom>", `(?:(?:太|好|很|挺|贼|犯|有点|真的?|[这那]么|天)是?个?(?:(?:6+|2)\b|[六二]))`, // 6 is praise, and 二 blame
	"<oh>", `[哦噢啊呃额哎诶欸唉]`,
	"<oath>", `(?:妈呀|卧槽|我[靠擦去草操艹日]|我的?[天妈]|[他特]?[妈么喵]的|尼玛|天哪|哎呦|好家伙|我[了勒]个去)`,
	"<insist>", `(?:[好的行嗯那就我偏非要想是 ,]|还是|不管了?|算了|没事)*`,
	"<relent>", `(?:[哦噢啊又是都]|算了|不对|我?.错了|其实|原来|好像|现在)*`,
	"<lift>", `(?:取消|解除|撤[销回掉]|去掉)`,
	"<ban>", `(?:禁[用止令手]|限制)`,
	"<least>", `(?:最少|至少|最短|起码|必须|需?要|得|是|有)*`,
	"<play>", `[出打走]`,
	"<jokers>", `(?:手[里上])?有(?:(?:两[个张]|一?对|俩|双|大小)[王鬼]|王炸)[啊呀\pP]*$`,
	"<wild>", `(?:[癞赖]子?|百搭|万能牌|★)`,
	"<later>", `(?:等[下会]儿?|[一待]会儿?|[之以稍最]后|后[面来边]|晚点|回头|下一?[手步轮]|到时候)`,
	"<next>", `然后|接下来|接着呢|下面|下一[步手张]|继续|(?:怎么|咋|如何)(?:[出办打走压管接整搞弄破回跟说]|应对)|点[出打算办]|怎[出办打]|请问|等(?:他|对[方面手])[出打动回]?牌?|救救|`+
		`你?(?:帮我)?[看算][看算下]|求?指[示教点]|[出打走用](?:什么|啥|哪[张个]?)|(?:该|轮到?|到)我出?牌?了?|该你了|(?:要不要|要|能)[管压炸接][吗么]?|[要管压跟接吃顶过](?:还是)?不[要管压跟接吃顶过]$|[压管要出]还是该?过|`+
		`是不是[稳赢输]了|what now|now what|(?:what(?:'s)? )?next|what (?:should|do) i (?:do|play)|my turn`,
	"<please>", `(?:请|麻烦|你也?|帮我|给我|我要|我想|那就?|能不能|可以|能|快|再)*`,
	"<end>", `(?:一下|下|吧|吗|啊|呀|呢|了|啦|哦|哈|呗|嘛|可以吗|行[吗么]|行不行|please)*`,
)

// cardsPhrase finds where some cards begin and end. What they are is for the parser to say.
const cardsPhrase = `(?:<count> *)*<rank>(?:(?:<count>|[到至带当炸 ,、~-]|带了|和[一两对个])*<rank>)*(?:炸弹?|的?顺子|的?连对)?`

// pattern is an expression that is compiled on first use, which spares the commands that hold no conversation.
type pattern func() *regexp.Regexp

func compile(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp {
		said := regexp.MustCompile("(?i)" + names.Replace(strings.ReplaceAll(expression, "<cards>", cardsPhrase)))
		said.Longest()
		return said
	})
}

func (p pattern) in(text string) bool { return p().MatchString(text) }

// request is a way of asking for something that takes no cards.
type request struct {
	kind    Kind
	command string
	bid     int
	marks   Marks
	// whole is all of a message, less its punctuation, spaces and politeness; part
	// may stand anywhere in one that is no position, correction or move.
	whole, part pattern
}

func whole(expression string) pattern { return compile(`^<please>(?:` + expression + `)<end>$`) }

// requests are tried in order.
var requests = []request{
	{kind: Command, command: "start", whole: whole(`开始|[你您]好|在吗|start|hi|hello`)},
	{kind: Command, command: "help", whole: whole(`帮助|说明|怎么用|菜单|选单|help`)},
	{kind: Command, command: "settings", whole: whole(`设[置定]|语言|settings`)},
	{kind: Command, command: "solve", whole: whole(`解题|求解|solve`)},
	{kind: Command, command: "analyze", whole: whole(`理牌|拆牌|分析|analy[sz]e`)},
	{kind: Command, command: "puzzle", whole: whole(`残局|出题|来一题|做题|puzzle`)},
	{kind: Command, command: "puzzle", marks: Quoted, whole: whole(`下一[题关]|(继续)?闯关(第?[0-9一二两三四五六七八九十百零]+关?)?|选关|错题本?|连胜|专项练习|更多玩法|(来|练)一?[道个]\p{Han}{1,5}题|来一?道\p{Han}{1,4}的`)},
	{kind: Command, command: "daily", marks: Quoted, whole: whole(`(往期|[今昨前]天的?)(每日一)?题|往期`)},
	{kind: Command, command: "daily", whole: whole(`每日一题|今日残局|daily(puzzle)?`)},
	{kind: Command, command: "rank", whole: whole(`排行榜?|排名|积分|等级分|rank|rating|leaderboard`)},
	{kind: Command, command: "play", whole: whole(`([玩来开打]一?[局把盘]?)?斗地主|打牌|[玩来开]一局|play`)},
	{kind: Command, command: "nim", whole: whole(`nim|尼姆|取石子|取牌`)},

	{kind: Bid, bid: 0, whole: whole(`((我?[叫抢].{0,4})?算了|还是)?我?(不想?[叫抢])+(地主)?|0分?|no(bid|rob)?`)},
	{kind: Bid, bid: 1, whole: whole(`(我?叫|bid)[1一]分?|[1一]分?`)},
	{kind: Bid, bid: 2, whole: whole(`(我?叫|bid)[2二两]分?|[2二两]分`)},
	{kind: Bid, bid: 3, whole: whole(`(我?叫|bid)[3三]分?|[3三]分`)},
	{kind: Bid, bid: 4, whole: whole(`我?叫([4-9四五六七八九十]|[1-9]\d+)分`)}, // which is too high
	{kind: Call, whole: whole(`我?来?(叫+(地主)?|要?当地主)|call`)},
	{kind: Rob, whole: whole(`我?[来也]?抢+(地主|回来)?|rob`)},
	{kind: Double, bid: 1, whole: whole(`我?也?([加翻]倍)+|double`)},
	{kind: Double, whole: whole(`我?(不(加|要?[加翻]倍))+|(no|dont)double`)},
	{kind: Away, whole: whole(`我?(开启?)?[托託]管|挂机|(你|机器人)?[帮替]我打完?|auto(play)?`)},
	{kind: Resume, whole: whole(`(取消|解除|停止|结束|退出|关闭?|[不别][要用]?)[托託]管|[托託]管取消|我自己[打来]|我回来|i[a]?mback`)},
	{kind: Command, command: "play", marks: Quoted, whole: whole(`[玩来开打换改]成?一?[局把盘个]?((简单|普通|困难|高手|不要|带)?<mode>的?)+(斗地主|模式|玩法|场)?|(<mode>的?)+(斗地主|模式|玩法|场)|` +
		`[玩来开打]一?[局把盘](简单|普通|困难|高手)一?点?的?|不洗牌|跑得快|天地癞子|([换选改]个?|有哪些|有什么)(玩法|模式)|玩法|<mode>(怎么玩|是(什么|啥)意思)|play(with)?(wild(cards?)?|noshuffle)`)},

	{kind: Rules, marks: AboutWild, whole: whole(`(什么|啥)[是叫]<wild>|<wild>(是(啥|什么|哪[个张]|几).{0,3}|(能不能|可不可以|能|可以)(当|做|[变算代]成?替?)(王|[大小]王|啥|什么|.{1,3}[吗么不])|` +
		`(可以|能|能不能)单[出打走].?|怎么[用算出]|有(啥|什么)用)?`)},
	{kind: Correction, marks: Lifts, whole: compile(`^<relent>(<lift>(刚才的?|所有|全部)?<ban>|把?<ban>给?<lift>|解禁|[不别]用?禁用?|(可以|能|让)出|可以的?我?.错)[的了啊吧]*((刚才?|[是我])*(.错了|[少漏多没][选点][了上]?(一[个张])?牌?))?$`)},
	{kind: Redo, whole: whole(`(取消|撤[销消])刚?才?的?(撤回|悔棋|重来)|(取消刚?才?的?|撤[销消]刚才的?)撤[销消]|[撤退][多错]了|不[该撤]撤?了|不该(撤回?|重来)|[回恢][到复]到?(重来|撤回)之?前|redo`)},
	{kind: Undo, marks: ToSlip, whole: whole(`[退撤]?回到?(出错|失误|打错)之?前|backtotheslip`)},
	{kind: Show, marks: Recap, whole: whole(`(<they>|我)?(上一?[手步轮]|刚才|刚刚|前面)(<they>|我)?都?([出打][了的过])?是?些?(啥|什么)牌?(来着)?|出牌记录`)},
	{kind: Talk, marks: Denies, whole: whole(`[啊哦]?(刚才|那[个张])*不是<cards>`)},
	{kind: Talk, marks: Complains, whole: whole(`我?(还是|又)?输了`)},
	{kind: Talk, marks: Doubts, whole: whole(`(你确定吗?)?你?可?(别|不要|不会|没)[坑骗]我|你确定|(<they>|农民)会?(不会)?(互相|打)?配合`)},

	{kind: Show, whole: whole(`(我|是不是|这就|应该)*([快能]+要?(赢|过关)|要赢|(赢定?|过关)了[吧吗么没])`)},
	{kind: Thanks, part: compile(`谢.{0,4}(指[点教]|提示|建议|讲解|解释)`)},
	{kind: Correction, part: compile(`(牌|识别).{0,8}(不对|错了?|有误|有问题|对不上|不一样|反了)|[改核].{0,3}牌|认错`)}, // which is asked what to change
	{kind: Show, part: compile(`(没有?|不会)[出打点按搞看弄记说]错`)},
	{kind: Talk, whole: whole(`跳过(这[题关])?|6{5,}|23{3,}|5{5,}|不要啊+|我先?[走来]了|\p{Han}{1,5}<idiom>|[我你他].?是个[二2]|我[要想]过关|(结束|完)了[吗么没]`),
		part: compile(`(不[用要想必能会]?|别|没有?|没法)(再|给我?)?(撤|悔|退|重|提示|解释|放弃|认输|投降)|(认输|投降)是不|取消撤|(撤回|悔棋|重来|退出|认输)是?(什么|啥|干)|` +
			`<they>.{0,4}(厉害|牛|强|神|赢)|<they>[出打]了?一?[个张]?[^啥什的哪, ]{1,2}[了, ].*[出办]`)},
	{kind: Talk, marks: Complains, part: compile(`^[^撤退悔重]*(你[^我, ]{0,4}(错|[看听]不(懂|明白)|懂不懂|行不行|会不会|不会)|这都.不|听不懂[我人]|[有冇没]搞错|算错|不靠谱|不好用|一大堆|` +
		`<gripe>.*不懂|不懂.*<gripe>)[^撤退悔重]*$`)},
	{kind: Restart, whole: whole(`重来|再来|重开|restart|startover`),
		part: compile(`(我?(输|寄|没过|不行|失败|死)了?[ ,]*)?<please>(重新?(开始|开局?|[来打玩试])|再[来打玩试走]一[遍次]|从(头|最?开始|第一[手步]|开局)(开始|[再重]?[来打玩走])?|` +
			`重置|(全部?|都)(撤回|清掉|清空)|[退回]回?到(第一[手步]|开局|开头|最开始|最初|一开始)|restart|reset|remake|start (over|again))过?<end>`)},
	{kind: Quit, part: compile(`[我先]撤了`)},
	{kind: Undo, whole: whole(`[悔退]一步|上一步|回到刚才那一?[步手]|再试|retry|back|返回|退回`),
		part: compile(`<please>(把?(我?刚才?[报说发]?的?|[上那这]一?[条句手步])*(悔(个|[一两2][步手])?[棋牌]|悔[一两2][步手]?|反悔|恢复到?|[复还]原|[回读]档|撤[回销消掉]?|回滚|[退倒]回到?|[回后倒]退|` +
			`往[回前后][退倒]|(返回?|[退回]到?)上一?[步手]|[退倒][一两2][步手下格]|退到<they>出牌之?前|返回到刚才|不作?算数?|取消|(点|按|说|发|输入?|打|报|选)错|[说报发]早了|当我(刚才?)?没[说发]|` +
			`收回|作废|别算|删[掉了除]|ctrl.?z|undo|take( \w+)? back|go back|misclick))去?(刚才?的话)?([上那]一?[步条](操作|消息)|[一两][步手])?<end>`)},
	{kind: Undo, marks: Doubtful, whole: whole(`(不对|错了)+|(不对|.?错了|不是<kind>)+(应该|而)?是?(<kind>|` + number + `)`), part: compile(`[出搞弄看记]错|手[滑抖]|后悔`)},
	{kind: GiveUp, whole: whole(`答案|我?放弃|giveup|resign`), part: compile(`((不想.|太难|算|不会|[想做解]不出来?)了?[ ,]*)*<please>(放弃|认输|投降|看答案|give up)<end>`)},
	{kind: Quit, whole: whole(`(算了|好了|行了)?(结束|不打|收工|下|算了|[不别]算了|取消|停止?|关[掉闭]|不用|拜拜|再见|晚安)|stop|cancel|bye`),
		part: compile(`(算了|先|今天|我|这一?[局把盘关])*(退出(教练|陪练)?|退了|[我先]下了|告辞|改天再|(晚点|回头)再[打玩来]$|就这样吧|不想?再?[玩打练跟搞弄整耍](这个)?了\p{Han}*|结束(吧|[这本]一?[局把]|游戏|陪练|指导|教学)|就?到[这此][里儿]?(吧|了|为止|$)|` +
			`别教了?|先这样|不要你教|不用你?(教|带|跟)我?|下线了?|^下了|睡觉?去?了|收工\p{Han}*|关了吧|溜了|quit|exit)`)},
	{kind: Resume, whole: whole(`继续[打玩]?|接着[打玩来]|continue|resume`)},
	{kind: Follow, whole: whole(`跟着打|带我打|<they>[不没][按照]着?(你说的|这个|套路)[出打来走]?牌?|教我打|coachme`)},
	{kind: Follow, marks: Earlier, whole: whole(`回到?(刚才|之前|上)(的|那|一)*(残局|牌局|局|把)`)},
	{kind: Step, whole: whole(`逐步看|(最[快少]|一共|要)+(几|多少)[步手](能?赢|[出打]完)?|一步一?步看|stepthrough`)},
	{kind: Try, whole: whole(`(我来?|让我)(自己)?试试|letmetry`)},
	{kind: Picture, whole: whole(`看图|图片|picture`), part: compile(`[看发画来出][个张一]*图`)},
	{kind: Crib, whole: whole(`crib(sheet)?|<they>(一般|通常)会?先?<play>(啥|什么)`), part: compile(`小抄|(最后|后面)一?[张手]?该?(<play>(啥|什么)|(怎么|咋)<play>)|一[次口][性气]?[都全]?[说讲告发列给]|[完全]整的?(打法|出法|步骤|顺序)|(后[面续]|剩下|接下来)的?.{0,2}[都全]部?[列写发给告]`)},
	{kind: Count, whole: whole(`记牌|count(er)?|<rank>(都?出[了过完]+(没有?|几[个张])|还[有剩]几[个张])|(外面)?还[有剩]几[个张]<rank>`), part: compile(`记牌器`)},
	{kind: Review, whole: whole(`复盘|review`)},
	{kind: List, whole: whole(`list|everyplay|我?不想出.{1,6}|先?(别|不要)先?出<cards>|我?(如果|要是)?我?(不[出拆打走用]<cards>|<cards>不出)(行不行|可以不?|行|会怎么?样|能赢|的话)?|` +
		`(这一?[把手局轮]|先|就|那|现在)+我?不[出拆打走用]<cards>[还也]?(行|可以|能赢|会输)(不行?|[吗么])?`),
		part: compile(`(全部|所有|别的|其[他它]|哪些|几种)的?.{0,2}(出法|打法|走法|选择|办法|[解赢]法|路|招)|[出打]别的|还能[出打]|只[能有]这[么样一]|换[个一]种?[出打]法|other (play|move|option)`)},
	{kind: Why, whole: whole(`真的假的|(<they>(要是|如果)|(要是|如果)<they>)(失误|[出打]错)`),
		part: compile(`为[啥何]|[为凭]什么|凭啥|思路|讲[讲解一]|解释|[看没不][不太看]?(懂|明白|理解)|[想搞]不通|(啥|什么)道理|道理[是在]|逻辑|为了(啥|什么)|详细|分析|不亏吗|拆[散烂乱]了|(啥|什么)(操作|套路|意思)|原[理因]|依据|理由|` +
			`(怎么|咋)([想算]|考虑)|点解|不明|why|explain|reason|wsm|don.?t (get|understand)`)},
	{kind: Hint, whole: whole(`hint|我不会|教教?我|[帮替]我出牌?`), part: compile(`提示|建议|推荐|哪张|选一张|不会出了|支个?招|教教|^快说$|直接告诉我|最优|最好的|指[点条]|救[我命]|(怎么|怎样|咋|如何)[出打走办整弄搞赢接管压破应]|[出打走点](什么|啥|哪)|` +
		`要不要[管压出接]|管不管|压不压|点[出打算办]|出[咩乜边]|怎[出办打]|hint|help me|which|what.*(play|do)|what now`)},
	{kind: Followed, whole: whole(`(好[的了]?|ok|嗯)?我?(已经?)?([按照听]着?你(说的|的)?)?([出打走来]了|[出打走][完好过]|照[做办出]|已出)|done|played`),
		part: compile(`(^|[, ])(好[的了]?|ok|嗯+)?我?(已经|都)?([按照听]着?(你说?的|提示))?(<play>(好|完|掉|出?去)?|照[做办着]<play>?)[了啦]+($|[,.! ])|(^<insist>|<please>)(<play>|用|选)了?([这那][个张手]|它)<end>$|^<insist>就这[么样]<play>[吧了]?$|^那?就([这那][个张手]|它)[吧了]?$`)},
	{kind: Talk, part: compile(`^[^谢你]*(我[爸妈哥姐弟妹]|老[婆公伴]|[儿孩]子|[朋室]友|同[事学])[^谢你]*$`)},
	{kind: Talk, marks: Doubts, part: compile(`(靠谱|好用|厉害|牛|准)[吗么不]\pP*$`)},
	{kind: Thanks, whole: whole(`我?(终于|已经)?(过关|通关|赢了)|3q|我?(终于|已经)过|(过了){2,}|我?过了(谢谢|多谢|感谢|谢|哈哈|thx|thanks)\p{Han}*|(谢谢|多谢|感谢|哈哈+)\p{Han}{0,2}过了`),
		part: compile(`^谢|[谢感多]谢|谢[了啦咯]|感[恩激]|多亏|辛苦|厉害|牛|[太真好][强棒]|[太真]神|大神|佩服|受教|蟹蟹|^真?不错|[教讲]得.?[好清]|麻烦你了|神了|给力|学到了|妙|靠谱|好用|[点个]赞|爱[你了]|有你|帮了?大忙|[过通]关了|[关局把题]也?过了($|[ ,!啦哈])|过了这.了|` +
			`可以可以|(^|[^快要能会])赢[了啦](\D|$)|搞定|拿下|唔该|thank|tysm|\bty\b|\bgg\b|nice|great|awesome|thx|3q|栓q|绝绝子|\bnb\b|yyds|i won|👍|🙏`)},
	{kind: Talk, marks: Waits, part: compile(`^<they>[^你]{0,4}慢`)},
	{kind: Talk, marks: Complains, part: compile(`<gripe>`)},
	{kind: Show, marks: MyTurn, whole: whole(`(现在|又|就)*(该|轮?到)我出?牌?`)},
	{kind: Show, marks: Agrees, whole: whole(`(嗯*好[的嘞咧]?|行|ok(ay)?)(听你的)?|听你的|go`)},
	{kind: Show, whole: whole(`.{1,6}(还在(不在|手[里上])?|出[了过]没有?)|(<they>|我)?的?<cards>还没出|<who>(手[里上])?(还?有几.{1,4}|最[大小]的?牌?是(啥|什么))|<they>会[拿用](啥|什么).{0,3}|嗯+[呐哼]?|现在|底牌(是(啥|什么))?|谁是地主|地主是谁|(他|对[方面手]|我)(手[里上])?(还?有.{1,5}吗|还?有没有.{1,5}|是不是还?有.{1,5})|(嗯+|好的?)?((收到|明白|知道|懂)了?)+|看牌|我的牌`),
		part: compile(`<next>|再[说发报]一?[遍次下]|[剩有要共]下?些?(几|多少|什么|啥|哪些|咩|乜)|(什么|啥)(情况|牌)|牌再?[发给列]|核对|两边|双方|还没[出打]|[局牌]面|剩[的下余]|手牌|[报念列看].{0,6}牌|[该到]谁|` +
			`谁[先的]?[出回]|到哪|第几|记的|进度|战况|[局形]势|桌[上面]|出[过了的]是?些?(啥|什么|哪)|胜[算率]|必胜|能过|[能得]赢[吗不么没?]|稳赢?[吗不么了]|有([戏救]|希望|机会)|(机会|希望|办法)[都也]?没|是不是[输赢]|确定|` +
			`status|board|whose turn|show|how many|(still|i) winning|cards.*left`)},
	{kind: Talk, marks: Waits, part: compile(`等[等一下会我]|稍等|别[急催]|[一待]会|想想|电话|吃[个完]?饭|厕所|[网有点][有点]*卡|信号|还在想|wait|brb`)},
}

// What a word does in a sentence about moves. A word with no sense is a filler.
const (
	unknown sense = 1 << iota
	stop          // ends a clause
	player
	implied // a player who is the writer, unless another has been named: 按你说的
	passive // 被: the cards before it were beaten by those after
	verb
	beats // a verb that says that a play was beaten: 压
	is
	restated // 是, which may put a play right
	cardsSaid
	sound // what dictation makes of a card
	split // 拆对2
	kind  // a kind of play without its cards
	pass
	allPass // a pass, or a player, that stands for both of the others
	spares  // a pass that may say only that the cards before it were not played: 对J没出
	yields  // a pass that is the writer's: 没要他的9
	past
	cleft // the 的 of 他出的K
	no
	mistake    // the cards that follow are right, in place of any before
	slip       // a mistake of the writer's hand
	mistook    // the cards that follow are wrong
	cancels    // 不算
	replaces   // 改成
	apologizes // with 是, a mistake
	recalls    // speaks of an earlier turn
	earlier    // is about a play that was told before
	unreal     // the play of this phrase was not made in this game
	hedge      // hearsay, a guess, a joke or another game
	supposed   // all that follows is asked about
	factual    // ends what is supposed: 可惜
	ask        // its clause is asked about
	reason     // asks why
	may        // its play is asked about, unless it is past
	or
	and
	query     // a question mark, which may only exclaim
	wonders   // 他出2怎么办 asks, and 他出2了怎么办 tells
	whatNow   // asks for the next play
	comments  // may go with a move, but makes none of cards alone
	counts    // says how many cards there are
	otherwise // the writer did not follow the advice
	described // says what a play was like, and not its kind: 小的
	holding   // speaks of what a hand holds
	other     // shows that the message is about a position or its rules
)

// unfinished are the words after which a space does not end the clause.
const unfinished = player | passive | verb | beats | is | no | mistook | may | supposed | holding | kind | stop

// word is the ways of saying one thing.
type word struct {
	sense sense
	said  pattern
	as    string // how the parser writes it, if the players' ways are many
}

func as(m sense, written string, expressions ...string) word {
	return word{m, compile(`^(?:` + strings.Join(expressions, "|") + `)`), written}
}

func say(m sense, expressions ...string) word { return as(m, "", expressions...) }

var words = []word{
	// First, or QAQ would be cards.
	say(comments, `(?:qaq|qwq|tat|3q)\b`),
	as(player|allPass, "他", `[他她它](?:们|们?(?:俩|两个人|两家)|们两个)|佢哋`), as(player|allPass, "农民", `(?:两个|俩)农民|下家[和跟、]?上家|上家[和跟、]?下家`),
	as(player, "他", `<they>(?:那[位个]人?)??|(?:dm|df|ai|npc|bot|cpu|he|she|they|him|opp(?:onent)?|enemy|computer|dude|guy)\b`),
	as(player|hedge, "他", `我[前后][面边]的?(?:那[个位家]人?|的人?)`), // which seat that is depends on the writer's
	as(player|hedge, "上家", `左手?边的?`), as(player|hedge, "下家", `右手?边的?`),
	say(kind, `<kind>`, kickers),
	say(comments|described, `[拆掰][了开]?了?个?<kind>|<kind>给?[拆掰][了开]`),
	as(cardsSaid, "J", `一?[个张]?(?:勾勾|钩钩|杰克)`), as(cardsSaid, "Q", `一?[个张]?(?:圈圈|框框)`), as(cardsSaid, "A", `一?[个张]?尖尖`),
	say(cardsSaid, `<cards>`),
	as(cardsSaid, "对4", `对死`),
	as(cardsSaid, "小王", `小[网往汪]|细[鬼王]|(?:黑白|[黑灰]色)的?(?:那个)?[王鬼]|xw\b`),
	as(cardsSaid, "大王", `大[网往汪]|[彩红]色的?(?:那个)?[王鬼]|dw\b`),
	say(cardsSaid|split, `[拆掰][了开]?了?<count>*<rank>+炸?|把?<count>*<rank>+炸?给?[拆掰][了开]`),
	say(player, `地主|农民[甲乙]?|[上下对]家|队友|[先后]手|(?:landlord|farmer|partner)\b`),
	as(player, "我", `我[方们]?|i\b|俺|窝|偶|咱|老子|本人|系统[给帮替]我`),
	as(player|implied, "我", `这边|自己|起手|照着|<advice>`),
	as(player|implied|verb, "我", `[回给]了?他|走你`),
	as(player|implied|otherwise, "我", `[没不]有?<advice>|自作主张`),
	say(otherwise, `别的|其[他它]的?|另[一外]+[张个手]|换了一?[张个手种]|没有?<play>(?:[这那][个张手]|你说的)`),
	say(otherwise|verb, `[偏非][要得想]?<play>`),
	say(described, `[最较]?[大小]的|[大小散杂]牌`),
	as(kind, "单张", `[个张手]单[的儿]?|单的`), as(kind, "对子", `[个手]对[儿子]?`), as(kind, "顺子", `[个手条]顺儿?|[一条]+龙`), as(kind, "三张", `三[条同]`),
	say(passive, `给?被`),
	say(beats, `把[我他]的<cards>给?<beat>|<beat>了?(?:[我你他](?:的<cards>)?)?`),
	as(beats, "压", `beat(?:s| it| me)?\b`),
	say(verb, `(?:[出打回跟给]|大过?)了?[我你他]的<cards>|(?:[出打回跟给]|大过?)了?[我你]|[要单]<play>|要了一?[个张]|[逼骗]出来?|照着?[做办]|回[敬应]|直接|过了?一?[个张]`,
		`(?:[出初除处粗岀础打走甩扔丢垫跟回放拿用上下来溜掏亮顺拆给掰抛撂搭贴冲摔祭送喂递应选点发整干推飞落使跑续探摆撇砍搞开交混糊抡塞蹭换]|`+
			`[替帮]我点|[按点][到了]|[改换]<play>|带头|首发|试了)(?:过[来去]|[出上下]?[来去]|出牌?|牌|掉|完)?`,
		`chu|(?:play(?:s|ed)?|led|lead|threw|used|put|went|dropped|answered|replied|responded|followed)\b`),
	say(pass, `(?:说|喊|显示|写着?)(?:不要|不出|过|要不起)(?:两个字)?|(?:[唔冇]得?|[木莫]有|莫得牌?|不得)[要出跟顶管压]|[不没]搭理我?|不[药邀哟]|[布么]要|(?:bu ?yao|by|guo|ybq)\b`,
		`(?:啥|什么)[也都]没[出打]|[不没](?:有|敢|舍得)?要?(?:要|理|出牌?|管|压|接|跟|吃|顶|拦)(?:我|(?:我的|[这那][个张])<cards>)?`,
		`没[要接管压跟][得的]?[起住上]|(?:[要管压接跟大吃顶]不[了起住上过动齐气其器]|打不过)我?(?:的<cards>)?|没有?牌[管压要接出跟]?|没得[出管压要接]|没大的|没打`,
		`(?:不要|过)+|过[牌掉]|跳过|弃[权牌了]|放弃|认?[怂缩]了|放过去|[过放让忍]了?我?一[手马]|[放让]我?[过走]我?|让[了牌]|忍[住了]|苟住|摆烂|放了$`,
		`(?:pass(?:ed|es)?|p|no play|skip(?:ped|s)?|fold(?:ed|s)?|(?:can't|cannot|couldn't|didn't) (?:beat|play)(?: it)?)\b`),
	say(pass|yields, `[不没]有?[要理管压接跟吃打顶拦]他(?:的<cards>)?|[放让]了?他(?:一[手马]|[过走])?`),
	say(pass|allPass, `(?:两家|[他它]们?俩|俩|两个人?)?(?:都|全都?)(?:不[要出管跟压]|没[要出管跟压]|过|要不起|pass)|没人[要管压接](?:得起)?`),
	say(no, `不+|不是|唔[系係]|没有?|别|[不没]太?(?:想|敢|舍得|该|应该|能|可以|让|用|准|许|可能)|[而并]不是|不要先?出|不理解`,
		`(?:not|never|(?:do|did|wo|is|was)n'?t)\b|instead of`),
	say(mistake|mistook|earlier, `你?[看记说写认报]错?成|误?当成|(?:撤[回销]|取消)(?:刚才)?(?:<they>|我)<play>?的`),
	say(mistake|slip|verb, `[出打点按选]错?成`),
	say(mistake|slip|verb|otherwise, `出错牌?`),
	say(mistake|slip, `我?(?:手一?[滑抖残快贱误欠]|一?不小心|一?不留神|[误错][触点出])|我刚?才?[点按打选]错|by (?:mistake|accident)|accidentally`),
	say(mistake|earlier, `[我你]?(?:刚才?|刚刚)?(?:眼[瞎拙花]|[看瞅记]岔|[说发输报记看写录瞅讲听认数敲]入?错牌?|看[花走]眼?|[打写]错字|[说弄搞记写看][反混])`,
		`识别错|没?看清楚?了?|仔细一?看|意思是|我?是说|重新?说|改口|[修订]正|那[张个手步](?:[出打]的)?是|我(?:说|想[说打发])的是|想打的是|[口笔]误|i meant?|typo`),
	say(mistake|replaces, `[改换][成为]|改一?下?|应该是|应为|才对|明明|该是|其实是?|实际上?是?|should be`),
	say(mistake, `我?[搞弄]错|[点按打选]?错|不对|不 |不是[ ,]*是|唔[系係][ ,]*[系係]|更正|纠正|不是[那这]个|呸|\*`,
		`(?:oops|my bad|no|correction|actually|wrong|misclick(?:ed)?)\b`),
	say(mistake|cancels, `不算|作废|撤[回销了掉]|悔棋`),
	say(apologizes, `抱歉|拍谢|歹势|对不起|不好意思|我的[锅错]|等[等下]|等一下|稍等|慢着|(?:sorry|sry|soz|wait)\b`),
	say(recalls|earlier, `[第头]一[手步张]|[一最]?开始|开头|刚那[个张手]|之前|上一?[手步张轮]|(?:上一?|[那这])[条句则动]|[前上]面(?:说的)?`),
	say(past|earlier, `刚才?|刚刚`),
	say(is|verb|restated, `[出打走压管回跟接]的是`),
	say(is|restated, `而?是|[系係]|为|(?:was|is|it'?s)\b`),
	say(unreal, `还?以为|本来[想要该]?|原本|[本原]想|就好了|还没|没[出打]呢|等<they>[出打]?了?<cards>|(?:还|半天|一直|迟迟)不[出打]|忘了[出打]|过不[了去]|过一?会`,
		`都[出打][完光]|(?:谁|哪个|[好真太很])[大小]|比.{1,3}[大小]|可以带|<rank>能<beat><rank>|才怪|[以之]外|先留着|[出打点]不[了动去出]|不让[出打]|没想到<they>会`),
	say(unreal|hedge, `[那上]一?[把局盘关次回]|下一?[把局次]|[昨前明][天晚]|以前|都是[出打]|(?:老|总)是?[出打用拿]|每次|经常|一般|喜欢|爱[出打]|[出打见试]过`),
	say(hedge, `梦|朋友|算法|理论上|或许|多半|视频|攻略|直播|网上|评论|别人|有人|[据听]说|[友妈爸婆公人]说|[儿孩]子说|好像|貌似|似乎|不确定|记不清|是不可能|骗你|逗你|开玩笑|假[的装意]|瞎说|另一[局把]|还得了|连不[了起上成]|退出|重[来开]|的时候|掉线|卡住了|是上一?[把局盘]|上上[手步轮]`),
	say(supposed|hedge, `才能|猜|赌|估计|说不定|也许|大概|有?可能`),
	say(supposed|ask|reason, `咋就|怎么就|真的?没救|哪[里儿]?错|讲究|不?(?:亏|可惜|浪费)[吗么]|意义|用意|好处|目的|有?(?:啥|什么)(?:意思|用|讲究|道理|好处|说法|操作|逻辑)`,
		`为什么|为[啥何毛]|点解|干[嘛吗]|[图凭]个?啥|干(?:啥|什么)|(?:啥|什么)时候|怎么才能|没办法了[吗么]|哪一?步错|凭什么|怎么不|咋不|何不|why\b`),
	say(supposed, `不会|难道|怕|希望|担心|差一?点|好险|险些|几乎|早知道|感觉|觉得|最好|如果|比[如方]|例[子如]|按理|正常来说|要是|只要|除非|假[如设使]|万一|一旦|倘?若是?`,
		`(?:what if|what about|how about|if|suppose|maybe)\b`),
	say(ask, `有?(?:啥|什么)[区差]别|[对是][吧吗么]|没错吧|对不对|咋了|有没有(?:机会|戏|可能)|得唔得|有戏没?|有问题|[吗么呢]|行不行?|不(?:行|可以|好)[吗么嘛]|能不能|可不可以|可以不$`,
		`行[吗么嘛]|好不好|是不是|会不会|要不要|该不该|怎么?样|咋样|如何|的话|哪个|[确肯]定|要不|不如|不就|岂不|不是更|也(?:行|可以|一样)|了能赢[不吗么]`),
	say(ask|hedge, `就(?:行|对|可以|能|完|输|死|没戏|惨|凉|废|赢|麻烦)`),
	say(may, `只?能|可以|必须|想|打算|准备|考虑[出打]|会|[等待]会儿?|应该|该先?[出打]|[让叫]我先?[出打]|(?:can|could|should|will|would|might|may|gonna|going to|about to|want to)\b`),
	say(or, `还是|或者?|or\b`),
	say(and, `[和+]`),
	say(query, `\?`),
	say(wonders, `(?:那|现在|应?该|要|你说)*(?:怎么|咋|如何)(?:[出办打走压管接整搞弄破回跟]|应对|对付|处理)[呢啊呀?]*`),
	say(wonders|query, `(?:我的?牌?)?还?[能会可以]+(?:赢|过)[吗么不]|还?能不能赢|还有(?:[戏救]|得赢|机会|希望)[吗么没不]`),
	say(whatNow, `(?:我|那|现在|接下来|接着|这下|应?该|要)*(?:<next>)[呢啊呀?]*|<beat>得[住过了][不吗么]|我呢|教教?我|我不会了`),
	say(holding, `手[里上中]|手牌|有|剩下?(?:两[张个])?|(?:has|have|holds?)\b`),
	say(holding|counts, `[少多漏缺加忘抓摸补掉]了?[一个张写打输认算报]|就?[写输录记报]多了?|我落了|我?去掉|删`),
	say(counts, `一[对双]|[俩仨]|[两三四][张个]|\d个|带了`),
	say(other, `[三四34][个张条]的?(?:不?[能让许可]|只能)|禁|癞|赖子|先出$|[换调]一下$|[这那]一?[关局把题]也?[过通]|了这一?[关局把题]|过了?.{1,2}关|桌[上面]|(?:我|他|对[方面手]|地主|农民|[上下]家)的牌`),
	say(stop, `[,.;!\n…/]|[逗句]号`),
	say(past|comments, `[居竟果]然|没想到`),
	say(past|factual, `可惜|[还幸]好|幸亏|[谁哪]知道?|偏偏`),
	say(comments, `我?(?:完[了蛋]|糟[了糕]|[坏麻服绝惨凉稳]了|晕|无语|[气笑吓]死我?|有点儿?.|[绷蚌]埠?不?住)|救命|离谱|快点?|急|[真好太够](?:狠|烦|贼|阴|猛|坏)|就这`,
		`[真好太够很挺](?:抠|慢|坑|气人?|爽|好|棒|强|牛|难|险|惨|烦人|恶心|讨厌|厉害|阴险|狡猾)|烦死|可惜了|痛快|留着<kind>|感觉要输|[跟和]你说的不?一样|(?:你可?别)?[坑骗]我|你算错|(?:对不起|不好意思)?久等|<idiom>|这不算什么|我?刚?接了?个?电话|网卡|(?:网络?|信号)不好`,
		`(?:刚才?|刚刚)(?:在忙|有事|走开了?)|不[慌急怕]|没事|没完没了|不会[要是]?输了?吧|(?:怎么|咋)回事|速回|我[懵慌傻裂醉哭]了|<beat>得我?[真好]?(?:难受|[真好]?[死狠])|你说[得的](?:真?[对准]|没错)|有点东西|漂亮|白[给送]$|还?在(?:想|思考)|啥也不是`),
	say(past, `[啦咯喽嘞]|已经?|结果|终于|[之以]后|一个`),
	say(cleft, `[的滴嘅]`),
	// A filler is passed over wherever it stands, so none may turn the report of a move into anything else.
	say(0, `[\pS\pM\p{Bopomofo} :()~、"'了咗啊呀吧哈哦哟捏噢喔呗诶欸啰哩耶靠草艹擦嗯恩呃额哎唉哇嘿呵嘻哼咦啧嗷呐哒嘛呜阿勒咩噻喇㗎咧叭蛤豁嚯就又也都还却才先那这把再张个牌只点大小]`,
		`真的?|一直|起|[接跟]着|马上|立[马刻即]|[反随顺]手|最后|现在|这[次回手步轮下局把]|那[步手]|只好|选择|一[手步遍次张把下起支]|[完掉秒硬死各键行好请]`,
		`[果当]然|果断|强行|乖乖|默默|狠狠|不得不|没?犹豫|毫不犹豫|想都没想|二话不说|(?:考虑|纠结|思考)(?:了|半天|好久|一会儿?|一下)|想了想?|等了|半天|好久|一会儿?|开局|一?上来|出手|[这那](?:么[大小]?|[里儿])`,
		`(?:没有?|不会|别)[出打点按搞看弄记说]错|过[来去]|不过|但是?|可是|所以|于是|不错|不是吧|没[办法辙招]+|没(?:动静|[吭吱]声|反应)|搞定|你说的那[张个手]?`,
		`(?:轮到|该)<they>了?|慢吞吞|慢悠悠|唯一的?|不出所料|牌里|发现|忘了[说讲]|不知道|在游戏里|目前|偷偷|倒是|压根|根本|[依仍]然|照样|我刚才?[报发说]的|超时|自动|按计划|我?脸上|对了|收到|报告|麻烦|帮我|[给把]我|按钮|看[到见]|屏幕上?|显示`,
		`[哦欧]k|<oath>|谢谢|多谢|大[佬哥神]|老[哥铁师板]|兄弟们?|师[傅父]|[哥姐亲]|[你您]好`,
		`(?:lah?|leh?|hm+|ah|uh|um|from|instead|one|bro|man|oh|yeah|already|again|on|up|out|card|single|of|for|woc|an?|the|then|and|but|so|just|with|it)\b`,
		`(?:ok(?:ay)?|yes|well|now|me|my|his|her|this|that|time|back|down|last|move|please|pls|lol|omg|wow|damn|tmd|wtf|(?:ha|h)+|e+m+|o+h*)\b`,
		`第?[0-9一二三四五六七八九十两]+(?:[手天关次遍局把步轮秒张岁年月分块楼倍人]|分钟|点[^成错算了, ]|个?(?:小时|钟头|星期|月|人))|十分`),
	say(unknown, `[见搞有闹捣]了?鬼|(?:什么|大头|[是搞]个)鬼|鬼[才知使]|吃了?个蛋|老千|乱七八糟|七上八下|十有八九|三心二意|一五一十|不三不四|三番五次|九死一生|再三|好一个|[请让叫]<they>先?<play>`,
		`[a-z]+|开会|[上下][班课]|除了<cards>[以之]?外?(?:<who>|还)|没动|这[把局盘关]不要了|王[者八]|吃了[吗没]|能过$|[算教]错|不对劲|\d+[个多]|第\d|重新?来过|刚才?的话|不出意外|[不没][出压][大小]的`),
	as(sound, "5", `[舞武]`), as(sound, "6", `[流刘]`), as(sound, "7", `[期妻漆]`), as(sound, "8", `[巴扒]`), as(sound, "9", `[酒久]`),
	as(sound, "10", `[石实]`), as(sound, "J", `[沟积]`), as(sound, "Q", `[女框蛋]`), as(sound, "A", `[间坚肩煎烟帽]`),
}

// kickers is the word that a respelling puts before cards that are only the kickers of a play.
const kickers = "◇"

// respellings part words that would be taken for one, and put a few as the table has them.
var respellings = []word{
	{said: compile(`([\d二三四五六七八九十])(轮到我|人[家机]|天[哪呐啊]|手[滑抖]|把他|秒[出压被])`), as: "$1~$2"},
	{said: compile(`((?:<they>|[上下]家|地主|农民|队友)也?(?:不要|要不起))(我<play>)`), as: "$1,$2"},
	{said: compile(`([不没][要出管压跟接]|要不起)(我(?:也?(?:[不没][要出管压跟接]|要不起|pass)|也过))`), as: "$1,$2"},
	{said: compile(`(<play>了?<cards>了?)[ ,]+对的[.!]*$`), as: "$1"},
	{said: compile(`(<beat>了)([我他](?:[又就也不没过出要]|pass))`), as: "$1,$2"},
	{said: compile(`[让叫给](<they>[用拿的]?<rank>)`), as: "被$1"},
	{said: compile(`第[\d一二三四五六七八九十]+关`), as: "这关"},
	{said: compile(`^(?:me|wo) ?(<rank>)`), as: "我$1"},
	{said: compile(`(?:[硬软]炸弹?|^(<they>|我)?炸)(<rank>)`), as: "${1}出炸弹$2"},
	{said: compile(`(^|^能不能|^可不可以|^能|^可以|我|和|还是|或者?|改成|为(?:啥|什么)不|错了[ ,]*|[三四]带[一二两][ ,])带(?:的是?|成?了?)(<cards>)`), as: "${1}出" + kickers + "$2"},
	{said: compile(`(<rank>)带的`), as: "${1}带"},
	{said: compile(`<oh>不对[ ,]+|不对 (对)`), as: "不对,$1"},
	{said: compile(`(<rank>了?|不要)[ ,]*(?:<oh>不是?[ ,]+|不是?[ ,]+(<they>|我|<play>)|<oh>不(<they>|我|(?:<play>了)?<cards>))`), as: "$1,不对,$2$3"},
	{said: compile(`(^|[^了])(?:等等|<later>)再?(<play><cards>)`), as: "${1}待会$2"},
	{said: compile(`(<rank>)[不没]带(?:牌|东西)?(\pP*)$`), as: "$1$2"},
	{said: compile(`(刚才那[个张]<rank>)不要了`), as: "${1}不算"},
	{said: compile(`[硬软]炸`), as: "炸"},
	{said: compile(`(对<rank>)(?:要不要|能不能|该不该|可以|能|要)拆开?[吗么]?`), as: "能拆${1}吗"},
	{said: compile(`(^|[ ,我他出])(<rank>)一对($|[ ,了])`), as: "${1}对$2$3"},
	{said: compile(`^不是[ ,]+(<who><play>)`), as: "不对,$1"},
	{said: compile(`^(刚才|刚刚)<cards>(不出.*[吗呢样])`), as: "$1$2"},
	{said: compile(`([才就])(对<rank>)`), as: "$1~$2"},
	{said: compile(`^((?:那|我|<play>完?|<beat>)*<cards>)[之以]?后([^了]*(?:啥|什么|怎么|咋|[吗呢])[^了]*)$`), as: "如果$1,$2"},
	{said: compile(`(?:[队兑]|dui ?)(<rank>)`), as: "对$1"},
	{said: compile(`(<play>了?<count>*<rank>了?)[ ,]+(<count>*<rank>(?:(?:什么|啥)时候|留着|[能要该]不[能要该]|还?能出|可以出))`), as: "$1;$2"},
	{said: compile(`^(<cards>)(?:(?:会不会|是不是)?太[大小]了?[吧吗]|<play>了[^他对, ]{0,4}(?:不就|岂不)).*`), as: "为啥出$1"},
	{said: compile(`^(我?<play>?<cards>)[ ,]*过了[ ,]+(<they>[不没要])`), as: "${1}出了,$2"},
	{said: compile(`^(<they>)[用拿]?(<cards>)<beat>我的?(<cards>)((?:怎么|咋)办)`), as: "如果我出$3,${1}出$2$4"},
	{said: compile(`^(<they>)过(<rank>)$`), as: "${1}出$2"},
	{said: compile(`^(<they>)(?:还?真的?|果然)出了$|(<they>(?:其实)?)要了([ ,])`), as: "$1${2}压了$3"},
	{said: compile(`^(?:这一?手)?(?:能|可以)过[吗么嘛]\??$|^(?:[这那][个张手步]?|他的)(?:<cards>)?我?(?:(?:必须|一定要|非[得要]?)<beat>|非<beat>不可|(?:能|可以)(?:放|过|不要|不<beat>))[吗么]\??$`), as: "不出行吗"},
	{said: compile(`(?:咋|怎么|为(?:啥|什么)还?)(?:一直|老是?|总是?|又)?(不(?:[出要跟]|<beat>))(?:我的?<cards>)?[啊呀呢?]*$`), as: "为啥$1"},
	{said: compile(`连(<count>*<rank>[都也][不没])`), as: "$1"},
	{said: compile(`(<rank>)(?:[ ,]*|留着)(都?没有?(?:舍得|敢)?<play>)`), as: "$1$2"},
	{said: compile(`(不[要出]|要不起|没[要出]|过)(了?[ ,]*<who>)(?:也是|也?一样|同样)(\pP*)$`), as: "$1${2}不要$3"},
	{said: compile(`^(<cards>)[和跟](<cards>)(?:有(?:啥|什么|没有)?[区差]别|一样|哪个好)[吗么呢?]*$`), as: "出${1}还是出$2"},
	{said: compile(`(?:<play>(了?)一?张|单<play>(了?))([ ,他])`), as: "出$1${2}单张$3"},
	{said: compile(`^(<they>\p{Han}{1,3})我的(<kind>)`), as: "我出$2,$1"},
	{said: compile(`(^|我)自己(<play>)`), as: "${1}自作主张$2"},
	{said: compile(`难道不(应?该|能|可以)`), as: "是不是$1"},
	{said: compile(`拆了?[三四][个张]<rank>[ ,]*(<play>了?<cards>)`), as: "$1"},
	{said: compile(`([上下])架`), as: "${1}家"},
	{said: compile(`^肯定([要管压接]不[起上住了][啊呀!]*)$`), as: "$1"},
	{said: compile(`(为啥|为什么|干嘛)要?拆[了掉开]?(?:我的)?(<cards>)`), as: "${1}拆$2"},
	{said: compile(`\bta(\d|\b)`), as: "他$1"},
}

// signs are the marks that may be found anywhere in a message.
var signs = map[Marks]pattern{
	AsItStands: compile(`剩($|[^的]|的[^那这])|现在|目前|轮到|该[他对我]|没有?<cards>了|<rank>没有?了`),
	Anew:       compile(`应该是|其实|错|不对`),
	Retracts:   compile(`^[哦噢啊呃 ,]*(不对|.?错了|不是?[ ,])`),
	Possessive: compile(`[我他方面手主民家][的那]<count>*<rank>`),
	Doubtful: compile(`(<they>|是)[^我了]*<rank>吧|<they>[^我了, ]{0,3}([不没][^我了, ]{1,3}|过)吧|^[^了]*<rank>[, ]*(我|<they>)就[^了]*$|不(是|<play>)<cards>就(是|<play>)|(已经|了再)[重撤退悔]|<rank>了?[ ,]*((<oh>不[是对]| 不是 )<cards>|(不|[呃额]+)<rank>)\pP*$|[出打]了?个[鬼蛋][啊呀哦]|^出了?鬼了|^(<they>|我)?(6|六|鬼)[啊呀]|` +
		`^(<oath>|[靠草艹擦哇晕])[ ,!]*[又真好]?是?<cards>[啊呀\pP]*$|<rank>[都也已经早就]*[出打用走][完光][^他对]*$|[出打用走][完光]了?<cards>了?$|(^|[ ,])(其实)?(<who>(其实|也)?就|(<who>|<they>)?(其实|也)?[只还都才])<cards>了?\pP*$|^(<cards>)?给[我他][^了]*$|^[^没]*<rank>(其实|应该)?是<who>的\pP*$|^<who><jokers>`),
	Planned:   compile(`(^|[^不])要<play>([^了]+了?|了)$|等[下会]我|^<who>?(马上|这就|接下来|下一[步手])就?<play>[^了]*$|<who>[都就]?快(<play>|要)|^[^了]*先.*再[^了]*$|^<beat>他?$`),
	Later:     compile(`(^|[^jqka\d王])<later>[^赢输 ,]{0,4}<cards>|<rank><later>([再才]|(能|可以)<play>)|^(我|<play>|<beat>|<cards>|<kind>|三带)+完了?再?<play><cards>|<later>再?(<play>|用)([^啥什哪]|$)|(^|[^不])留[着到]|(什么|啥)时候`),
	OfOthers:  compile(`^[^我你]*(<they>|[上下]家|队友)[^我你]*(<play>|<beat>|[留拆要过])[^我你赢胜输]*$`),
	OfTurn:    compile(`[第上那这前头].?[手步轮]`),
	Recalls:   compile(`刚|那[个手]|上一?[手步]|前面`),
	Qualified: compile(`[大小长短换]([^王鬼]|$)`),
	OneCard:   compile(`[个张单]<rank>`),
	Swapped:   compile(`成`),
	Reversed:  compile(`反了`),
	ThisOne:   compile(`^<insist>((<play>|[用选就])了?([这那][个张手]|它)|[这那][个张手]吧|这[么样]<play>)`),
	Another: compile(`重新?.{0,3}(报|发|输入?)(一?[遍下次副]|牌)?(给你)?<end>$|(换[下了]?|下一|另外?[一发]|新的?|再[来开]|开一)[一个道]*新?的?([局把盘关]|残局)|换一?副|` +
		`(换下?|另|新的?|别的|[, ]下)[一个道]*题|[来换开发要][一个局把]*新的|^新的|新的牌|^下一个$|再.{0,2}解一|换别的$|new game`),
	MayBeDone: compile(`^(我|嗯|好的?|哈|[ ,]|已经|终于)*过[了啦]`),
	Counted:   compile(`[两三四234][个张]|[俩仨]|(只有|就)一`),
	Blocked:   compile(`^([^他对]|对子|对<rank>)*([出打点]不[了动去出]|不让[出打]|牌型不对)`),
	AsFarmer:  compile(`(我(其实)?是个?农民|我不是地主)([啊呀 \pP]|不是地主)*$|(^|[我, ]的?)队友`),
	Besides:   compile(`^[^漏少忘补加藏写算]*还有[^漏少忘补加写算]*$`),
	Lacks:     compile(`没有?<rank>`),
	Won:       compile(`赢|[过通]关|过[了啦]|搞定|拿下|won`),
	Praises:   compile(`^[^谢]*(牛|厉害|[神强棒赞妙]|佩服)[^谢]*$`),
	Decides:   compile(`那就|先|吧`),
	SetsUp:    compile(`先|首出|<kind>|王炸|[禁带]|规则|[没无不].{0,3}<wild>|first|lead`),
	OnTurn:    compile(`[该到换]<who>|<who>的?(回合|出牌)|turn`),
	Leads:     compile(`<who>先[出手走打]?\pP*$`),
	Restated:  compile(`^(<they>|[上下]家|地主|农民)(根本|压根)?没有?[出打]牌?[啊呀]\pP*$`),
	Relative:  compile(`我的?[上下]家`),
	OfLength:  compile(`顺子(<least>|最多|可以|不能超过)([346-9三四六七八九]|1\d)[张个连]|连对(<least>|最多|可以)[24-9两二四五六][对连]`),
	Splits:    compile(`拆`),
	Twice:     compile(`[两2二][步手次]`),
	Resigns:   compile(`^\s*我?(认输|投降|resign)[了吧啦\pP\s]*$`),
	Cheer:     compile(`^\s*(666+|88|555+|23{2,}|520)[ 啊\pP]*$`),
	DouDizhu:  compile(`地主|农民|[上下]家|王|对方\s*[:有剩]?\s*\d|landlord|farmer|(^|[^a-z])[jqka]{2,}($|[^a-z])|\d[jqka]|^\d+/\d+$`),
}

var (
	anyRank, anyCards = compile(`<rank>`), compile(`<cards>`)
	anyKind           = compile(`<kind>|王炸`)
	anyClause         = compile(`[^ ,.!;\n]+`)
	refusal           = compile(`不[能让许准给可支认允合行]|[出打点用]不[了动出]|禁|[违犯]规|坏了|非法|无效|没有.*牌型|这[关局]没`)
	reported          = compile(`^(?:因为|对了|.{0,4}(?:提示|显示|弹[窗出]来?|写着)[我说]?:?|(?:它|系统|游戏)说?)+`) // by the writer's app
	praise            = compile(`谢|大[佬神]|牛|厉害`)
	noComma           = compile(`不[ ,]+是`) // which is no 不是
	held              = compile(`^[^还只没就]*有 ?<count>*(?:[0-9jqka]|10|[大小]?王)[啊呀的\pP]*$`)
	partOfPlay        = compile(`^<they>[^有剩的:]*(<kind>|一条龙)`)                                            // and so no hand, whatever cards go with it
	heldByBoth        = compile(`^(<who>[还也]*有<count>*<rank>(和<count>*<rank>)?([ \pP]|不对|.?错了|是)*){2,}$`) // more likely a remark than a position
	mendsPart         = compile(`(?:不对|错了|不是<kind>)[ ,]*(?:应该|而)?是?(?:(<kind>)|` + number + `)\pP*$`)
	cardsLeft         = compile(`(?:^|[ ,.了]|<play>了?<cards>)(<who>|<they>)?(?:手[里上]|现在|明明|[还只就也都])*(剩下?|[还只]有|就)(\d\d?|[一两二三四五六七八九十]+)张(?:牌|了|[啊呀]?(?:$|[,.!]))`)
	onlyCount         = compile(`^(?:[只就是有]|其实|应该)*` + number + `[的啊呀哦]?$`)
	admits            = compile(`[漏少多忘]|(没有?)?(` + noted + `错?|看[到见清]|注意)|[进上]?去|两[边家]|他的写|发现`) // any correction accounts for these
	anyNumber         = compile(number)
	unplayed          = compile(`[不没].{0,2}[出打]牌?了?$`)
	strayCard         = compile(`改成<rank>;<count>*<rank>($|[^是改其应])`) // which the parser would take for part of the replacement
	nthTurn           = compile(`[第头]([0-9一二三四五六七八九十]+)[手步轮]|[一最]开始|开头|上来就|开局就`)
	asksNow           = compile(`(现在|这一?[手轮])(就|不?能|不?可以|为(啥|什么)不)*<play>(<cards>)?(不?[行好]|不?可以)*[吗么嘛呢不啊\pP]*$`)
	thatTurn          = compile(`(刚才?|前面)的?这`)
	excuse            = compile(`^我?刚[才刚]?[^那这手步轮出打压管你他对懂错亏输王\djqka ,]{2,}[ ,]`) // 刚回来 names no turn
	ownSlip           = compile(`我[^\d ,]{0,3}[手错误不]`)
	// The first two make a question about the rules, and the third a remark on them.
	ruleTopic = compile(`(什么|啥)(是|叫)(<kind>|王炸)|(<kind>|王炸)是(什么|啥)|<kind>.{0,3}(最少|至少|最多|几张|(能不能|可不可以|能|可以)[放带有连含到])|` +
		`(能|可以).{0,4}翅膀|<rank>(能不能|可不可以|能|可以)[放进连带算当]+.?<kind>|三[个张条]([^0-9jqka].{0,5})?(不带|光着|带).{0,5}[吗么不]|<rank>.{0,4}(哪个|谁)大|<rank>比<rank>大[吗么]|<rank>最大[吗么]|规则是(什么|啥|怎)|花色|算不算<kind>|<kind>算不算|按.{0,8}算的|(什么|啥)规则|规则.{0,3}(哪|咋|怎)|(能|可以|允许)<kind>|<kind>.{0,2}几|王炸?最大|炸弹不?能|禁手|<rank>能压<rank>`)
	ruleAsked  = compile(`[吗么嘛呢不?]$|能不能|可不可以|什么|[啥几哪谁怎咋]|算不算|(能|可以)[连进]`)
	ruleRemark = compile(`<kind>.*[能算要起]|[能算许以].*<kind>|[能许以让]带|规则`)
	// arrange only ever asks about one hand; analyze may as well ask about a position.
	arrange  = compile(`理牌|拆牌|理一下|(怎么|如何)(理|拆)|(该不该|能不能|要不要|可不可以|可以|能|该)[叫抢]|叫(不叫|几分)|arrange|should I bid`)
	analyze  = compile(`分析|analy[sz]e`)
	takeaway = compile(`(每次|每人|轮流).*[取拿抓报]|每次.{0,4}[0-9一二两三四五].{0,5}[张个]|两[端头]|石子|火柴|[0-9两三四五]堆|尼姆|\bnim\b|\bpiles?\b`)
)

// shapes gives, by its longest beginning that is listed, the kinds that a word may mean where no cards go with it.
var shapes = map[string][]cards.Kind{
	"炸": {cards.Bomb, cards.Rocket}, "b": {cards.Bomb, cards.Rocket}, "顺": {cards.Straight}, "s": {cards.Straight},
	"单": {cards.Single}, "对": {cards.Pair}, "连": {cards.PairStraight}, "三": {cards.Trio, cards.TrioSingle, cards.TrioPair},
	"三不": {cards.Trio}, "三带": {cards.TrioSingle, cards.TrioPair}, "三带一": {cards.TrioSingle},
	"三带一对": {cards.TrioPair}, "三带二": {cards.TrioPair}, "三带对": {cards.TrioPair},
	"◇": {cards.TrioSingle, cards.TrioPair, cards.PlaneSingles, cards.PlanePairs, cards.FourSingles, cards.FourPairs},
	"飞": {cards.Plane, cards.PlaneSingles, cards.PlanePairs}, "四": {cards.FourSingles, cards.FourPairs},
}

const number, noted = `([一两二三四234][个张]|[俩仨]|一?对)`, `(?:给我)?(?:[写输认算报打录记发填]|识别)`

// rulings are clauses that refuse or allow a kind of play, each with what the parser is given in its place.
var rulings = []word{
	ruling("不能$1$2", `不(?:能|让|给|许|允许|可以|准|支持)我?[出打用]?(<kind>)|(<kind>)是?(?:不[能让许准给][出打]|[出打点]不(?:[了去]|出去))`),
	ruling("$1", `([三四][个张]不能带(?:[一两]?[对单张]子?)?)(?:牌|东西)?`),
	ruling("三张不能带", `不[能让给许准]三带`),
	nearest("三张不能带$1", `(?:(?:能|可以)带一?[对单][子张]?)?不(?:能|让|给|许|允许|可以|准)带一?([对单])?[子张牌]?`),
	nearest("三张不能带单", `只[能许准]带一?对子?`), nearest("三张不能带对", `只[能许准]带单[张牌]?`),
	nearest("不能$1$2", `(?:(顺子)<least>(?:[6-9六七八九]|1\d)[张个连]|(连对)<least>[4-9四五六][对连])(?:起步?|以上)?(?:才[能让行]出?)?`),
	ruling("可以$1$2", `(?:其实|原来|现在|又)*(?:(?:可以|能|允许|让)[出打]?(<kind>)|(<kind>)(?:其实|原来|现在|[又是也])*(?:(?:可以|能|允许|让)[出打]|可以[的了]|解禁|不禁用?))了?`),
	ruling("可以$1$2$3", `<lift><ban>(<kind>)|<lift>(<kind>)的?<ban>|(?:解禁|[不别]用?禁用?)(<kind>)了?`),
}

func ruling(written, expression string) word {
	const where = `(?:[我咱]们?|这[个里边关局把款]?|里面|规定|游戏|系统|软件|版本|模式|规则|平台|残局|[里是的都也])*`
	return as(0, written, where+`(?:`+expression+`)[的啊哦呀]*$`)
}

// nearest is a ruling that is only the likeliest ban for its words, and so is asked about.
func nearest(written, expression string) word {
	r := ruling(written, expression)
	r.sense = hedge
	return r
}

// paraphrases are corrections amid other words, each with what the parser is given in its place.
// One that is about a holding goes between a player and a rank, or the cards as said, where the message names one of each.
var paraphrases = []word{
	{holding, compile(`(?:只有|其实有|手[里上]是)` + number + `<rank>|(?:<who>|[^还])[有是]` + number + `<rank>.*(?:[少多漏]|只` + noted + `|不是.[个张])|<rank>(?:其实|应该)?(?:只?有|是)` + number), "有$1$2$3"},
	{holding, compile(`[少多漏].*[^还][有是]` + number + `<rank>`), "有$1"},
	{holding | cardsSaid, compile(`漏|落下|还藏|还有.*没出|[少忘]了?` + noted + `|没有?` + noted + `[上进]|还有.*(?:忘了?说|[忘没]记?有?` + noted + `)`), "还有"},
	{holding | cardsSaid, compile(`(?:多` + noted + `|[写输录记报]多)了?(?:一?[个张]|[的 ,]|$|<rank>)`), "的牌去掉"},
	{holding, compile(`一[个张]<rank>[都也]没|所有的?<rank>.?[去删拿]|[去删拿].*所有`), "没有"},
	{holding | cardsSaid, compile(`哪有|哪来的|(?:手[里上]|根本|压根)就?没|没有.*(?:错了|去掉)|<rank>其实没有`), "没有"},
	{0, compile(`(我|<they>)(?:的|那[张个]?)(?:不是)?(<rank>)[ ,]*(?:.错了[ ,]*)?(?:其实|应该)?是(<rank>)[ ,]*(?:不是<rank>\pP*$)?`), "${1}的${2}改成${3};"},
	{0, compile(`^(<who>)没有(<rank>)[ ,]*(?:<rank>|那[张个])?是(<who>)的\pP*$`), "${1}的牌去掉$2,${3}加一张$2"},
	{0, compile(`^(<who>)(?:的|那[张个])(<rank>)(?:其实|应该)?是(<who>)的\pP*$`), "${1}的牌去掉$2,${3}加一张$2"},
	{0, compile(`^(?:[那这][张个])?(<rank>)(?:其实|应该)?是我的\pP*$`), "对方的牌去掉$1,我加一张$1"},
	{0, compile(`^(?:[那这][张个])?(<rank>)(?:其实|应该)?是(<who>)的\pP*$`), "我的牌去掉$1,${2}加一张$1"},
	{0, compile(`^(<who>)没有(<rank>)[ ,]*(?:但是?|倒是)?有一?[个张](<rank>)\pP*$`), "${1}没有$2,${1}加一张$3"},
	{0, compile(`^(<who>)的?(<rank>)[和跟、 ]?(<rank>)都没有\pP*$`), "${1}没有$2 $3"},
	{0, compile(`^(<who>)的?(<rank>)没有?了\pP*$`), "${1}没有$2"},
	{0, compile(`^(<who>)<jokers>`), "${1}还有大王小王"},
	{0, compile(`是(我|<they>)还?有一?[个张](<rank>)\pP*$`), "${1}还有${2}"},
	{0, compile(`^(<who>还有一?[个张])<rank>[ ,]*(?:不对|.?错了|其实|应该)[ ,]*是(<rank>)\pP*$`), "$1$2"},
	{0, compile(`[癞赖]子(?:.{0,3}错了|不是<rank>)[ ,]*(?:应该|而)?是(<rank>)\pP*$`), "癞子是$1"},
	{0, compile(`[癞赖]子是(<rank>)[ ,]*不是<rank>\pP*$`), "癞子是$1"},
	{0, compile(`(?:上家?.?下家|下家.?上家|两个农民)的?牌?我?给?.?反了\pP*$`), "上家和下家写反了"},
	{0, compile(`(?:顺序|先后手?)[我给也都]*.?(?:反|颠倒)了`), "先后手反了"},
	{0, compile(`牌[我给也都]*.?(?:反|颠倒)了|才是我.*(?:反了|换过来)|反了.*(?:才是[我他]|那副)`), "牌写反了"},
	{0, compile(`颠倒了`), "写反了"},
}

var (
	otherPlayer = compile(`<they>|地主|农民|[上下]家`)
	beyondHand  = compile(`(^|[^没])出|没出.|[走压管跟剩]|怎么|我(的<rank>|手).*<they>`)                                          // more is said than what one hand holds
	mends       = compile(`[漏少忘错多反补加改换删先癞赖桌]|其实|实际|更正|对调|互换|应该是|去掉|不是|轮到|没[有写算认识]|只有|我是|不[能让许准可]|also|forgot|miss`) // tells a correction from a remark
	turnTopic   = compile(`\d张|先|后手|轮到|反了|对调|互换|禁|炸|癞|赖|桌|台面|带|限制|我是|first|second|lead|swap|ban|wild|table|am the`) // what a correction without cards speaks of
)
