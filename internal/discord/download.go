package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

const (
	downloadAttempts = 3
	downloadTimeout  = 15 * time.Second
	maxRedirects     = 3
)

var errForeignHost = errors.New("the file is not on Discord's hosts")

// Download fetches an attachment, or fails with [ErrTooLarge] if it has more
// than limit bytes.
func (c *Client) Download(ctx context.Context, a Attachment, limit int) ([]byte, error) {
	if a.Size > limit {
		return nil, fmt.Errorf("download: %w", ErrTooLarge)
	}
	defer Waiting(ctx)()
	for attempt := 1; ; attempt++ {
		data, err := c.files.get(ctx, a.URL, limit)
		if err == nil {
			return data, nil
		}
		if !errors.Is(err, ErrUnavailable) || attempt == downloadAttempts ||
			clock.Sleep(ctx, clock.Backoff(attempt, 200*time.Millisecond, time.Second)) != nil {
			return nil, fmt.Errorf("download: %w", err)
		}
	}
}

// A downloader fetches files from Discord and nowhere else. It has no token.
type downloader struct {
	api       *url.URL
	userAgent string
	http      http.Client
}

func newDownloader(api *url.URL, userAgent string) *downloader {
	d := &downloader{api: api, userAgent: userAgent}
	d.http = http.Client{Transport: rest.NewTransport(), Timeout: downloadTimeout, CheckRedirect: d.checkRedirect}
	return d
}

// trusts accepts Discord's file hosts and whatever stands in for its API. A
// stand-in on this machine may serve its files from another port.
func (d *downloader) trusts(u *url.URL) bool {
	switch {
	case u.Host == "cdn.discordapp.com", u.Host == "media.discordapp.net":
		return u.Scheme == "https"
	case isLoopback(d.api.Hostname()):
		return isLoopback(u.Hostname())
	}
	return u.Scheme == d.api.Scheme && u.Host == d.api.Host
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || (err == nil && address.IsLoopback())
}

func (d *downloader) checkRedirect(req *http.Request, via []*http.Request) error {
	if len(via) > maxRedirects || !d.trusts(req.URL) {
		return errForeignHost
	}
	return nil
}

func (d *downloader) get(ctx context.Context, address string, limit int) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !d.trusts(req.URL) {
		return nil, errForeignHost
	}
	req.Header.Set("User-Agent", d.userAgent)
	resp, err := d.http.Do(req)
	if errors.Is(err, errForeignHost) {
		return nil, errForeignHost
	}
	if err != nil {
		// The outer error quotes the URL, whose signature grants access.
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, errors.Unwrap(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, &rest.Error{Status: resp.StatusCode, Message: http.StatusText(resp.StatusCode)}
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, int64(limit)+1))
	switch {
	case len(data) > limit:
		return nil, ErrTooLarge
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return data, nil
}
