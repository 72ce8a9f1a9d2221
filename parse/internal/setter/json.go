package setter

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// An object is a JSON object whose values are read only once their key is known.
type object map[string]json.RawMessage

// parseObject reads a whole puzzle. Three bytes of JSON can stand for an entry that
// takes hundreds in memory, so entries are counted first.
func parseObject(data []byte) (object, error) {
	if bytes.Count(data, []byte("{")) > maxEntries {
		return nil, errManyEntries
	}
	var puzzle object
	if json.Unmarshal(data, &puzzle) != nil {
		return nil, errDamaged
	}
	return puzzle, nil
}

// take removes the first of keys that is present, and returns its value.
func (o object) take(keys ...string) json.RawMessage {
	for _, key := range keys {
		if value, found := o[key]; found {
			delete(o, key)
			return value
		}
	}
	return nil
}

// keysInUse returns, in order, the keys whose values say something.
func (o object) keysInUse() []string {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(o)), func(key string) bool { return isBlank(o[key]) })
	slices.Sort(keys)
	return keys
}

func isBlank(value json.RawMessage) bool {
	switch string(value) {
	case "", "null", "false", `""`:
		return true
	}
	return (value[0] == '[' || value[0] == '{') && len(bytes.TrimSpace(value[1:])) == 1
}

// A text is a value that editors write now as a string, now as a number. Any
// other JSON is kept as it was written, and so is no number.
type text string

func (t *text) UnmarshalJSON(value []byte) error {
	*t = textOf(value)
	return nil
}

func textOf(value json.RawMessage) text {
	if len(value) > 0 && value[0] == '"' {
		var s string
		if json.Unmarshal(value, &s) == nil {
			return text(strings.TrimSpace(s))
		}
	}
	if isBlank(value) {
		return ""
	}
	return text(value)
}

// number returns t as a whole number, if it is one from low to high.
func (t text) number(low, high int) (int, bool) {
	n, err := strconv.Atoi(string(t))
	return n, err == nil && low <= n && n <= high
}
