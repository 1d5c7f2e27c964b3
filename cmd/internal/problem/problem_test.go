package problem

import (
	"fmt"
	"testing"

	"github.com/scenarium-site/scenarium/rules/i18n"
)

func TestAnUnknownNameHasAWayOut(t *testing.T) {
	for name, want := range map[string]string{"BRIGDE": "Did you mean “bridge”?", "tower": "It can be: bridge, mill.", "x": "It can be: bridge, mill."} {
		if got := Suggest(name, []string{"mill", "bridge", "mill"}).EN; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestSharedFoldersDoNotMakeNamesAlike(t *testing.T) {
	known := []string{"my-club/rules/ford", "my-club/rules/hill"}
	for name, want := range map[string]string{"my-club/rules/camp": "", "my-club/rules/frod": known[0], "club/rules/hill": known[1]} {
		if got := Nearest(name, known); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestProblemsComeOnceEachInTheOrderOfTheirPlaces(t *testing.T) {
	list := &List{}
	for _, at := range []Place{{"b.md", 1, 1}, {"a.md", 10, 1}, {"a.md", 9, 4}, {"a.md", 10, 1}} {
		list.Warn(at, i18n.Fault{Code: "odd"})
	}
	var places []string
	for _, p := range list.Sorted() {
		places = append(places, fmt.Sprint(p.File, ":", p.Line))
	}
	if got := fmt.Sprint(places); got != "[a.md:9 a.md:10 b.md:1]" || list.Failed() {
		t.Errorf("got %s, failed: %v", got, list.Failed())
	}
}
