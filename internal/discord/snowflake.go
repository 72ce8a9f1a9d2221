package discord

import (
	"bytes"
	"strconv"
)

// A snowflake is an id in the compact form that the directory keeps.
type snowflake uint64

// parseSnowflake returns 0, which is no object's id, for anything malformed.
func parseSnowflake(id string) snowflake {
	n, _ := strconv.ParseUint(id, 10, 64)
	return snowflake(n)
}

func (s snowflake) String() string {
	if s == 0 {
		return ""
	}
	return strconv.FormatUint(uint64(s), 10)
}

func (s *snowflake) UnmarshalJSON(data []byte) error {
	*s = parseSnowflake(string(bytes.Trim(data, `"`)))
	return nil
}
