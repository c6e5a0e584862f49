// Package reviewserver serves the report for marking, to the one person who has its address.
package reviewserver

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"hanpan/checker/grade/internal/marks"
	"hanpan/checker/grade/internal/report"
	"hanpan/internal/course"
)

// Options describe a server. Only Status may be left zero.
type Options struct {
	Out, Reviewer string
	// Read, Course and Gradebook return what the folder now holds. There may be no gradebook.
	Read      func() (*marks.Results, error)
	Course    func() *course.Course
	Gradebook func() *report.Gradebook
	// Publish writes the outputs again. Its calls never overlap.
	Publish func() error
	Status  func(text string)
}

// Server serves one reviewer. It has no route to any file.
type Server struct {
	*session
	listener      net.Listener
	token, oneUse string
	used          atomic.Bool
}

const (
	mostBodyBytes   = 1 << 20
	mostHeaderBytes = 64 << 10
)

// Listen reads the folder, and takes a free port on loopback.
func Listen(ctx context.Context, o Options) (*Server, error) {
	session, err := newSession(o)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("no port on this computer can be opened for the page: %w", err)
	}
	return &Server{session: session, listener: listener, token: rand.Text(), oneUse: rand.Text()}, nil
}

// Address returns the page's address, with the token.
func (s *Server) Address() string {
	return fmt.Sprintf("http://%s/?token=%s", s.listener.Addr(), s.token)
}

// OneUseAddress leads to Address once. It is for a browser's command line, which other users can read.
func (s *Server) OneUseAddress() string {
	return fmt.Sprintf("http://%s/?once=%s", s.listener.Addr(), s.oneUse)
}

// Serve answers until ctx ends, and then brings the outputs up to date.
func (s *Server) Serve(ctx context.Context) error {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.servePage)
	routes.HandleFunc("GET /state", s.serveState)
	routes.HandleFunc("POST /change", s.serveChange)
	server := &http.Server{Handler: s.guard(routes), MaxHeaderBytes: mostHeaderBytes, ReadTimeout: 30 * time.Second, IdleTimeout: time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.publishIfDue()
		case err := <-failed:
			return cmp.Or(s.finish(), err)
		case <-ctx.Done():
			_ = server.Close() // a change that is being saved holds the session's lock, and finish waits for that
			return s.finish()
		}
	}
}

func equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// guard keeps out other users of the computer, and other sites in the reviewer's
// browser. The token is in no cookie, as a browser sends those to every port.
func (s *Server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		origin, query := r.Header.Get("Origin"), r.URL.Query()
		switch {
		case r.Host != "127.0.0.1:"+port && r.Host != "localhost:"+port, origin != "" && origin != "http://"+r.Host:
			http.Error(w, "Only the review's own page may ask this server.", http.StatusForbidden)
		case equal(query.Get("token"), s.token):
			r.Body = http.MaxBytesReader(w, r.Body, mostBodyBytes)
			next.ServeHTTP(w, r)
		case equal(query.Get("once"), s.oneUse) && !s.used.Swap(true):
			http.Redirect(w, r, "/?token="+s.token, http.StatusSeeOther)
		default:
			http.Error(w, "Open the whole address that hanpan review printed. It is new at each start.", http.StatusForbidden)
		}
	})
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	results, run := s.snapshot()
	page, err := renderPage(s.Course(), results, s.Gradebook(), run)
	if err != nil {
		http.Error(w, fmt.Sprintf("The page cannot be made: %v", err), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write(page) // the browser has gone
}

// serveState answers with no content if the page has the present state already.
func (s *Server) serveState(w http.ResponseWriter, r *http.Request) {
	state, err := s.stateAfter(r.URL.Query().Get("after"))
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	case state == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(state) // the browser has gone
	}
}

func (s *Server) serveChange(w http.ResponseWriter, r *http.Request) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		http.Error(w, "A change must be sent as JSON.", http.StatusUnsupportedMediaType)
		return
	}
	var request changeRequest
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&request)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || r.ContentLength > mostBodyBytes {
		http.Error(w, "the change is larger than 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	status := http.StatusBadRequest
	if err == nil {
		status, err = s.save(request)
	}
	if err != nil {
		http.Error(w, err.Error(), status)
		return
	}
	s.serveState(w, r)
}
