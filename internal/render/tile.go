package render

import "slices"

// A tile is a shape ready to be stamped anywhere, in any ink.
type tile []run

// A run is a row of pixels that a shape covers equally.
type run struct {
	x, y, length int16
	cover        cover
}

// A tileKey names a shape that recurs: its form, and what the form depends on.
type tileKey struct {
	form    form
	size    int32
	variant int32
}

type form int32

const (
	glyphForm form = iota
	haloForm
	frameForm
	ringForm
	spotForm
	rimForm
	dotForm
	strikeForm
	squareForm
	markForm
	strokeForm
	badgeForm
)

// maxCachedRuns holds a cache to half a megabyte, which is room for the tiles
// of several sizes of board at once.
const maxCachedRuns = 1 << 16

// A tileCache keeps each tile from its first use. It starts afresh when full.
type tileCache struct {
	tiles map[tileKey]tile
	runs  int
}

// tile returns the tile named key, tracing f around the origin if it is new.
func (c *canvas) tile(key tileKey, p pen, f figure) tile {
	cache := &c.tiles
	if t, ok := cache.tiles[key]; ok {
		return t
	}
	t := slices.Clone(c.tracer.trace(p, f))
	if cache.tiles == nil || cache.runs+len(t) > maxCachedRuns {
		*cache = tileCache{tiles: map[tileKey]tile{}}
	}
	cache.tiles[key] = t
	cache.runs += len(t)
	return t
}
