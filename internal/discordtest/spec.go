package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/gridjudge/gridjudge/internal/sharedtest"
)

// A spec is Discord's OpenAPI description, with schemas compiled as they are needed.
type spec struct {
	Paths map[string]map[string]json.RawMessage `json:"paths"`

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	checks   map[Route]*routeCheck
}

type routeCheck struct {
	query []string
	body  *jsonschema.Schema // nil if the route takes none
}

const specURL = "urn:discord:openapi"

// loadSpec returns nil, and no error, where the spec is absent and optional.
var loadSpec = sync.OnceValues(func() (*spec, error) {
	data, err := os.ReadFile(sharedtest.Path("discord/openapi.json"))
	if os.IsNotExist(err) && os.Getenv("GRIDJUDGE_REQUIRE_SHARED") == "" {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	s := &spec{compiler: jsonschema.NewCompiler(), checks: map[Route]*routeCheck{}}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, err
	}
	return s, s.compiler.AddResource(specURL, document)
})

func (s *spec) checkFor(route Route) (*routeCheck, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if check := s.checks[route]; check != nil {
		return check, nil
	}
	method, path, _ := strings.Cut(string(route), " ")
	method = strings.ToLower(method)
	var operation struct {
		Parameters  []struct{ Name string }
		RequestBody json.RawMessage
	}
	err := json.Unmarshal(s.Paths[path][method], &operation)
	if err != nil {
		return nil, fmt.Errorf("the spec lacks %s", route)
	}
	check := &routeCheck{query: each(operation.Parameters, func(p struct{ Name string }) string { return p.Name })}
	if operation.RequestBody != nil {
		pointer := url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + method
		check.body, err = s.compiler.Compile(specURL + "#/paths/" + pointer + "/requestBody/content/application~1json/schema")
		if err != nil {
			return nil, err
		}
	}
	s.checks[route] = check
	return check, nil
}

func checkAgainstSpec(r *Request) error {
	spec, err := loadSpec()
	if spec == nil || err != nil || r.Route == Download {
		return err
	}
	check, err := spec.checkFor(r.Route)
	if err != nil {
		return err
	}
	for name := range r.Query {
		if !slices.Contains(check.query, name) {
			return fmt.Errorf("the spec has no query parameter %q", name)
		}
	}
	if check.body == nil {
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.Body))
	if err != nil {
		return fmt.Errorf("the body is not JSON: %w", err)
	}
	reconcile(body)
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](check.body.Validate(body)); ok {
		return fmt.Errorf("the spec rejects it %w", deepest(invalid))
	}
	return nil
}

// deepest picks the likeliest cause. A union fails once for each of its
// members, and the one that was meant gets furthest into the body.
func deepest(e *jsonschema.ValidationError) *jsonschema.ValidationError {
	if len(e.Causes) == 0 {
		return e
	}
	return slices.MaxFunc(each(e.Causes, deepest), func(a, b *jsonschema.ValidationError) int {
		return len(a.InstanceLocation) - len(b.InstanceLocation)
	})
}

// reconcile rewrites the two values whose type in the spec differs from the one
// that Discord's documentation tells bots to send.
func reconcile(value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			reconcile(item)
		}
	case object:
		if digits, ok := v["default_member_permissions"].(string); ok {
			v["default_member_permissions"] = json.Number(digits)
		}
		attachments, _ := v["attachments"].([]any)
		for _, item := range attachments {
			attachment, _ := item.(object)
			if slot, ok := attachment["id"].(json.Number); ok {
				attachment["id"] = slot.String()
			}
		}
		reconcile(v["data"])
	}
}
