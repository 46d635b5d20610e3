package main

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/canju/canju/bot/internal/telegram/fakeapi"
	"github.com/canju/canju/parser/screenshot"
)

func sendFile(file []byte) request {
	return func(p *fakeapi.Person) fakeapi.Message {
		p.SendFile(file, "")
		return lastReply(p)
	}
}

// upload posts a picture to the viewer as the nth client, and gives the status.
func (s *scene) upload(client int, file []byte) int {
	r := must(http.NewRequest(http.MethodPost, s.bot.Address("CANJU_LISTEN")+"/api/read", bytes.NewReader(file)))
	r.Header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", client))
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		s.d.Fatalf("%v", err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

// hugeProgressive sends small files that would take 600 MB each to decode, in chat and to the viewer.
func hugeProgressive(s *scene) func() {
	file := progressive(7300, 5470, fullColour)
	return func() {
		s.together(2, func(int) request { return sendFile(file) })
		s.want(s.requests.kinds[asPhoto] == 2, "both are to be sent as photos")
		s.want(s.upload(1, file) == http.StatusUnprocessableEntity, "the viewer refuses it")
	}
}

// ordinaryPhotos sends the largest that phones and Telegram usually make, while searches fill their tables.
func ordinaryPhotos(s *scene) func() {
	files := [][]byte{
		padded(asJPEG(s.d.enlarged(5712, 4284)), 8<<20), padded(asJPEG(s.d.enlarged(4032, 3024)), 5<<20),
		padded(asPNG(s.d.enlarged(3200, 1440)), 6<<20), progressive(2560, 2560, halfColour), plainWebP(3200, 1440),
	}
	return func() {
		for user := range int64(6) {
			s.Private(100 + user).Say(hopeless(s.rng))
		}
		for _, file := range files {
			s.together(2, func(int) request { return sendFile(file) })
		}
		s.want(s.requests.kinds[answer] == 6 && s.requests.kinds[noCards] == 4, "all are read")
	}
}

// largeFiles sends 60 files of 19 MiB from one member of a group, and one each from 30 other users.
func largeFiles(s *scene) func() {
	file := padded(s.d.screenshot(), 19<<20)
	return func() {
		member := s.Member(-1, 100)
		for range 60 {
			member.SendFile(file, "/solve")
		}
		s.together(30, func(int) request { return sendFile(file) })
		s.note("%d replies in the group, up to its sending limit", len(s.Shown(-1)))
		s.want(s.requests.kinds[answer] > 0, "some are read")
	}
}

func noisyPictures(s *scene) func() { return s.slowPictures(asJPEG(noise(s.rng, 4))) }

func dottedPictures(s *scene) func() { return s.slowPictures(asPNG(dots())) }

// slowPictures sends a file once each from 20 users, and 20 times from another, whose chat takes them in order.
func (s *scene) slowPictures(file []byte) func() {
	return func() {
		p, began := s.Private(1), time.Now()
		for range 20 {
			p.SendFile(file, "")
		}
		s.together(20, func(int) request { return sendFile(file) })
		for range 20 {
			m := lastReply(p)
			s.requests.add(kindOf(m), m.At.Sub(began))
		}
		s.want(s.requests.kinds[answer] == 0 && s.requests.kinds[busy] < 40, "some are looked at, and none gets a verdict")
	}
}

// stalledUploads has four clients begin two uploads each and go quiet, while others
// upload. One stalls late enough to hold memory for large files.
func stalledUploads(s *scene) func() {
	file := padded(s.d.screenshot(), 3<<20)
	return func() {
		for i := range 8 {
			conn := must(net.Dial("tcp", strings.TrimPrefix(s.bot.Address("CANJU_LISTEN"), "http://")))
			defer conn.Close() // they stall until the scenario ends
			go fmt.Fprintf(conn, "POST /api/read HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.%d\r\nContent-Length: %d\r\n\r\n%s", i/2, screenshot.MaxBytes, file[:50_000+i/6*(2<<20)])
		}
		var uploading sync.WaitGroup
		for i := range 8 {
			time.Sleep(500 * time.Millisecond)
			uploading.Go(func() {
				began, result := time.Now(), other
				switch s.upload(100+i, file[:len(file)>>(i%2*2)]) {
				case http.StatusOK:
					result = answer
				case http.StatusServiceUnavailable:
					result = busy
				}
				s.requests.add(result, time.Since(began))
			})
		}
		uploading.Wait()
		s.want(s.requests.allAnswered(), "the others' pictures are read")
	}
}
