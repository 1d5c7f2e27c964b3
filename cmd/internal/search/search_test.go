package search

import (
	"strconv"
	"strings"
	"sync"
	"testing"
)

func TestPostingsGiveEachPageAndWhereTheWordStands(t *testing.T) {
	var index Index
	index.Add(2, &Page{Title: "Le Moulin", Sections: []Section{{Heading: "Gué", Text: "L’eau du gué, du gue\u0301."}}})
	index.Add(0, &Page{Title: "Gué", OtherTitle: "Ford"})
	index.Add(1, &Page{Sections: []Section{{Text: strings.Repeat("eau ", 40)}}})
	shards, titleLengths := index.Shards()
	want := "du 2 2\neau 1 7 1 1\nford 0 g\ngue 0 w 2 a\nle 2 w\nmoulin 2 w\n"
	if len(shards) != 1 || string(shards[0].Data) != want || titleLengths != "102" {
		t.Errorf("got %q and %q", shards, titleLengths)
	}
}

func TestPagesFarApartKeepTheirNumbers(t *testing.T) {
	var index Index
	for number := 4999; number >= 0; number-- {
		page := &Page{}
		if number == 4999 || number == 36 || number == 0 {
			page.Title = "Ford"
		}
		index.Add(number, page)
	}
	if shards, _ := index.Shards(); string(shards[0].Data) != "ford 0 w 10 w 3tv w\n" {
		t.Errorf("got %q", shards)
	}
}

func TestShardsHoldEveryWordOnceInOrder(t *testing.T) {
	const pages = 20_000
	var index Index
	var workers sync.WaitGroup
	for number := range pages {
		workers.Go(func() { index.Add(number, &Page{Title: "word" + strconv.Itoa(number)}) })
	}
	workers.Wait()
	shards, _ := index.Shards()
	words, last := 0, ""
	for _, shard := range shards {
		if !strings.HasPrefix(string(shard.Data), shard.First+" ") {
			t.Errorf("a shard does not start with %q", shard.First)
		}
		for line := range strings.Lines(string(shard.Data)) {
			word, _, _ := strings.Cut(line, " ")
			if word <= last {
				t.Fatalf("%q follows %q", word, last)
			}
			words, last = words+1, word
		}
	}
	if len(shards) < 2 || words != pages {
		t.Errorf("%d words in %d shards", words, len(shards))
	}
}

func TestTextPartsBlocksButNotWords(t *testing.T) {
	got := Text("<p>A <em>f</em>ord &amp;\na mill</p><pre>sample</pre><table><tr><td>1</td><td>2</td></tr></table>")
	if want := "A ford & a mill 1 2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
