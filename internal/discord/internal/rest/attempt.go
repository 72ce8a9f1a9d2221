package rest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

const (
	apiVersion = "/v10"
	// maxAnswer is several times a page of a hundred of the largest messages.
	maxAnswer = 16 << 20
	// blindRetryAfter is the wait after a 429 that names none.
	blindRetryAfter = time.Second
)

// NewTransport returns a transport that keeps enough connections open for a
// busy bot not to be forever making new ones.
func NewTransport() *http.Transport {
	t := http.DefaultTransport.(*http.Transport).Clone()
	t.MaxConnsPerHost, t.MaxIdleConnsPerHost, t.MaxIdleConns = 256, 64, 0
	t.WriteBufferSize = 32 << 10 // a reply and its picture go out in one write
	// Without pings, every retry would go down the same dead HTTP/2 connection.
	t.HTTP2 = &http.HTTP2Config{SendPingTimeout: 5 * time.Second, PingTimeout: 3 * time.Second}
	return t
}

// attempt sends r once. It goes straight to the transport, as an http.Client
// would follow redirects and quote the URL, token and all, in its errors.
func (c *Client) attempt(ctx context.Context, r *Request, transport http.RoundTripper) ([]byte, error) {
	timeout, _ := r.timeouts()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	req, err := c.newHTTPRequest(ctx, r)
	if err != nil {
		return nil, err
	}
	resp, err := transport.RoundTrip(req)
	if err != nil {
		c.cfg.Observe(r.Route, 0)
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer resp.Body.Close()
	c.cfg.Observe(r.Route, resp.StatusCode)
	c.limits.learn(r, resp.Header)
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswer))
	switch {
	case resp.StatusCode >= http.StatusMultipleChoices:
		return nil, c.refused(r, resp, body)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return body, nil
}

func (c *Client) newHTTPRequest(ctx context.Context, r *Request) (*http.Request, error) {
	req, err := http.NewRequestWithContext(ctx, r.Method, c.cfg.BaseURL+apiVersion+r.Path, bytes.NewReader(r.Body.data))
	if err != nil {
		return nil, errors.New("malformed address") // err quotes it
	}
	req.Header.Set("User-Agent", c.cfg.UserAgent)
	if !r.Interaction {
		req.Header.Set("Authorization", "Bot "+c.cfg.Token)
	}
	if r.Body.contentType != "" {
		req.Header.Set("Content-Type", r.Body.contentType)
	}
	if r.Reason != "" {
		req.Header.Set("X-Audit-Log-Reason", url.PathEscape(r.Reason))
	}
	return req, nil
}

// refused turns an error status into an error, and holds back the later
// requests that would meet the same.
func (c *Client) refused(r *Request, resp *http.Response, body []byte) error {
	var answer struct {
		Error
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	_ = json.Unmarshal(body, &answer) // a proxy's error page is not JSON; its status will do
	refusal := &answer.Error
	refusal.Status = resp.StatusCode
	refusal.Message = cmp.Or(refusal.Message, http.StatusText(resp.StatusCode))
	switch {
	case resp.StatusCode == http.StatusTooManyRequests:
		refusal.retryAfter = cmp.Or(seconds(answer.RetryAfter), headerSeconds(resp.Header, "Retry-After"), blindRetryAfter)
		c.limits.block(r, refusal.retryAfter, answer.Global || resp.Header.Get("X-Ratelimit-Global") != "")
	case r.Interaction:
		// The refusal is of this interaction's token, not of the bot.
	case resp.StatusCode == http.StatusUnauthorized:
		c.reject()
		return ErrTokenRejected
	case refusal.lacksPermission():
		c.pauses.start(r)
	}
	return refusal
}
