package watch

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
)

func TestDroppedPostsAreCountedAndLogged(t *testing.T) {
	var logged strings.Builder
	registry := prometheus.NewRegistry()
	b := newBacklog(slog.New(slog.NewTextHandler(&logged, nil)), registry)
	for i := range maxBacklog + 3 {
		b.add(event{post: strconv.Itoa(i), at: time.Now()}, 0)
	}
	b.finish(event{post: "0", at: time.Now()}, true)
	b.finish(event{post: "1", at: time.Now()}, false)
	b.finish(event{post: "2", at: time.Now().Add(-giveUpAfter - time.Second)}, false)

	families, err := registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]float64{}
	for _, family := range families {
		metric := family.GetMetric()[0]
		got[family.GetName()] = metric.GetCounter().GetValue() + metric.GetGauge().GetValue()
	}
	if diff := cmp.Diff(map[string]float64{"posts_postponed": maxBacklog - 2, "posts_dropped_total": 4}, got); diff != "" {
		t.Error(diff)
	}
	if n := strings.Count(logged.String(), "watched posts dropped"); n != 1 {
		t.Errorf("%d warnings, want one for the whole flood", n)
	}
}
