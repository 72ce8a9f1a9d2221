package serve

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	metricsPrefix = "gridjudge_"
	pingTimeout   = time.Second
)

// A monitor shows an operator how the bot is doing.
type monitor struct {
	registry *prometheus.Registry
	// own prefixes the names of the bot's own metrics.
	own prometheus.Registerer
}

func newMonitor(version string, pingDatabase func(context.Context) error) *monitor {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m := &monitor{registry: registry, own: prometheus.WrapRegistererWithPrefix(metricsPrefix, registry)}
	factory := promauto.With(m.own)
	factory.NewGauge(prometheus.GaugeOpts{
		Name: "build_info", Help: "Always 1; the label is the version.", ConstLabels: prometheus.Labels{"version": version},
	}).Set(1)
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "database_up", Help: "Whether the database answers."}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
		defer cancel()
		if pingDatabase(ctx) != nil {
			return 0
		}
		return 1
	})
	return m
}

// listen serves metrics and health checks at address until the server is closed.
// ready says what keeps the bot from being ready, if anything.
func (m *monitor) listen(address string, ready func() error) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("METRICS_ADDR must be a free address such as 127.0.0.1:9090: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true}))
	mux.Handle("GET /healthz", check(func() error { return nil }))
	mux.Handle("GET /readyz", check(ready))
	server := &http.Server{Addr: listener.Addr().String(), Handler: mux, ReadTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends only by being closed
	return server, nil
}

func check(problem func() error) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if err := problem(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	}
}
