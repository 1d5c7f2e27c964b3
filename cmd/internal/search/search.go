// Package search builds one language's full-text index. The browser fetches a small manifest, the shards that hold
// the words typed, and the text of each hit that it shows, so a first search stays small however large the site.
//
// Words are folded but not stemmed: plurals, prefixes and typos are matched in the browser, against the sorted words.
package search

import (
	"encoding/binary"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
)

// Page is what a hit shows.
type Page struct {
	Path     string    `json:"path"`
	Title    string    `json:"title"`
	Pack     string    `json:"pack"`
	Sections []Section `json:"sections"`
	Scored   bool      `json:"scored,omitempty"` // has a calculator

	OtherTitle string `json:"-"` // finds the page from the other language, or by its address
}

// Section is the text under a heading. That at the top of a page has no anchor.
type Section struct {
	Anchor  string `json:"anchor,omitempty"`
	Heading string `json:"heading,omitempty"`
	Text    string `json:"text"`
}

// A posting's weight is the number of times that the page has the word, up to mostCounted, plus these.
// templates/scripts/search/rank.ts reads them.
const (
	mostCounted  = 7
	inHeading    = 8
	inOtherTitle = 16
	inTitle      = 32
	inNotes      = 64
)

// NotesAnchor is that of a page's notes on its sources, whose words rank last.
const NotesAnchor = "source_notes"

// shardSize keeps a shard near 25 kB once gzipped.
// A search fetches the shards of its own words. They grow with the index, so that their list stays short.
const firstShard, shardGrowth = 8 << 10, 256

// Index gathers pages. It is safe for concurrent use: each worker fills a part of its own, and Shards merges them.
type Index struct {
	mutex   sync.Mutex
	parts   []*part     // those that no worker is using
	lengths map[int]int // words in each page's title
}

type part struct {
	words map[string]*entry
	found []*entry // on the page that is being read
}

// entry is a word's postings. They are packed, as a large site has millions.
type entry struct {
	weight   uint8 // on the page that is being read
	lastPage int32
	packed   []byte // for each page, its gap from the last as a varint, then its weight
}

// posting is a page's number and the word's weight there, in a form that sorts by page.
type posting uint32

func (p posting) page() uint64   { return uint64(p >> 8) }
func (p posting) weight() uint64 { return uint64(p & 0xff) }

func (e *entry) finishPage(page int32) {
	e.packed = binary.AppendVarint(e.packed, int64(page-e.lastPage))
	e.packed = append(e.packed, e.weight)
	e.lastPage, e.weight = page, 0
}

func (e *entry) appendPostings(list []posting) []posting {
	var page int64
	for rest := e.packed; len(rest) > 0; {
		gap, size := binary.Varint(rest)
		page += gap
		list = append(list, posting(page)<<8|posting(rest[size]))
		rest = rest[size+1:]
	}
	return list
}

func (ix *Index) takePart() *part {
	ix.mutex.Lock()
	defer ix.mutex.Unlock()
	if len(ix.parts) == 0 {
		return &part{words: map[string]*entry{}}
	}
	p := ix.parts[len(ix.parts)-1]
	ix.parts = ix.parts[:len(ix.parts)-1]
	return p
}

// note gives the number of words in text.
func (p *part) note(text string, flag uint8) (words int) {
	typeset.Words(text, func(word []byte) {
		if len(word) < 2 && word[0] > '9' { // the l of l’amulette
			return
		}
		words++
		e := p.words[string(word)]
		if e == nil {
			e = &entry{}
			p.words[string(word)] = e
		}
		if e.weight == 0 {
			p.found = append(p.found, e)
		}
		e.weight |= flag
		if flag == 0 && e.weight&mostCounted < mostCounted {
			e.weight++
		}
	})
	return words
}

// Add indexes a page under its number.
func (ix *Index) Add(number int, page *Page) {
	p := ix.takePart()
	length := p.note(page.Title, inTitle)
	p.note(page.OtherTitle, inOtherTitle)
	for _, section := range page.Sections {
		p.note(section.Heading, inHeading)
		if section.Anchor == NotesAnchor {
			p.note(section.Text, inNotes)
		} else {
			p.note(section.Text, 0)
		}
	}
	for _, e := range p.found {
		e.finishPage(int32(number))
	}
	p.found = p.found[:0]
	ix.mutex.Lock()
	defer ix.mutex.Unlock()
	if ix.lengths == nil {
		ix.lengths = map[int]int{}
	}
	ix.parts, ix.lengths[number] = append(ix.parts, p), length
}

// Shard is a run of the sorted words: a line each, with the word, then pairs of page gap and weight in base 36.
type Shard struct {
	First string
	Data  []byte
}

// Shards gives the index, and one digit a page for the number of words in its title.
func (ix *Index) Shards() (shards []Shard, titleLengths string) {
	var words []string
	for _, p := range ix.parts {
		words = slices.AppendSeq(words, maps.Keys(p.words))
	}
	slices.Sort(words)
	var list []posting
	for _, word := range slices.Compact(words) {
		if len(shards) == 0 || len(shards[len(shards)-1].Data) > firstShard+shardGrowth*len(shards) {
			shards = append(shards, Shard{First: word})
		}
		data := append(shards[len(shards)-1].Data, word...)
		list = list[:0]
		for _, p := range ix.parts {
			if e := p.words[word]; e != nil {
				list = e.appendPostings(list)
			}
		}
		slices.Sort(list)
		var previous uint64
		for _, p := range list {
			data = appendNumber(data, p.page()-previous)
			data = appendNumber(data, p.weight())
			previous = p.page()
		}
		shards[len(shards)-1].Data = append(data, '\n')
	}
	digits := make([]byte, len(ix.lengths))
	for number, length := range ix.lengths {
		digits[number] = '0' + byte(min(length, 9))
	}
	return shards, string(digits)
}

func appendNumber(line []byte, n uint64) []byte {
	const digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	if n < uint64(len(digits)) { // as nearly all are
		return append(line, ' ', digits[n])
	}
	return strconv.AppendUint(append(line, ' '), n, len(digits))
}
