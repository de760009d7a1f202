// Command service is an HTTP service that runs a plugin in a pool of runtimes, with a deadline for each request.
//
//	go run ./impl/examples/service
//	curl 'http://127.0.0.1:8080/quote?item=tea&count=3'
package main

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net/http"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/nodediff/nodediff/impl/gonode"
)

//go:embed plugin
var files embed.FS

type order struct {
	Item  string `json:"item"`
	Count int    `json:"count"`
}

type quote struct {
	Item  string `json:"item"`
	Total int    `json:"total_cents"`
}

func main() {
	address := flag.String("listen", "127.0.0.1:8080", "the `address` to serve on")
	limit := flag.Duration("timeout", time.Second, "the longest that the plugin may take for a request")
	flag.Parse()
	s := newService(files, runtime.GOMAXPROCS(0)*2, *limit)
	server := http.Server{Addr: *address, Handler: s, ReadHeaderTimeout: 10 * time.Second}
	err := server.ListenAndServe()
	s.pool.close()
	log.Fatal(err)
}

type service struct {
	http.ServeMux
	pool  *pool
	limit time.Duration
}

func newService(files fs.FS, runtimes int, limit time.Duration) *service {
	s := &service{limit: limit, pool: newPool(runtimes, gonode.Options{
		FS: files, Dir: "/plugin", Stdout: os.Stderr, Stderr: os.Stderr,
		Modules: map[string]gonode.Exports{"app:catalog": {"price": gonode.Async(price)}},
	})}
	s.HandleFunc("GET /quote", s.quote)
	return s
}

// price stands for a query of a database. It runs off the event loop, and ends with its request.
func price(ctx context.Context, item string) (int, error) {
	select {
	case <-time.After(100 * time.Microsecond):
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	cents, ok := map[string]int{"tea": 350, "coffee": 420, "cake": 515}[item]
	if !ok {
		return 0, statusError{http.StatusNotFound, fmt.Errorf("no item is called %q", item)}
	}
	return cents, nil
}

// quote serves /quote?item=NAME&count=N. With &timeout=DURATION, a client may ask for less time than the limit.
func (s *service) quote(w http.ResponseWriter, r *http.Request) {
	count, err := strconv.Atoi(r.FormValue("count"))
	if err != nil {
		http.Error(w, "the count must be a whole number", http.StatusBadRequest)
		return
	}
	limit := s.limit
	if asked, err := time.ParseDuration(r.FormValue("timeout")); err == nil {
		limit = min(limit, asked)
	}
	var answer quote
	err = s.pool.call(r.Context(), limit, "quote", order{r.FormValue("item"), count}, &answer)
	switch failure, hasStatus := errors.AsType[statusError](err); {
	case err == nil:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer) // The client has gone.
	case hasStatus:
		http.Error(w, failure.Error(), failure.status)
	case errors.Is(err, context.DeadlineExceeded):
		http.Error(w, "the plugin took too long", http.StatusGatewayTimeout)
	default:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

// statusError is a failure with an HTTP status. One of a Go function's comes back through the plugin as itself.
type statusError struct {
	status int
	error
}

// withStatus reads the status property of what the plugin threw, which only the runtime's borrower may do.
func withStatus(ctx context.Context, err error) error {
	var own struct{ Status int }
	thrown, ok := errors.AsType[*gonode.Error](err)
	if ok && thrown.Value.Decode(ctx, &own) == nil && own.Status/100 == 4 {
		return statusError{own.Status, err}
	}
	return err
}
