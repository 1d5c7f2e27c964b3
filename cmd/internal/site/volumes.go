package site

import (
	"bytes"
	"encoding/json"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/render"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

// A pack's pages are also published as chapters, for booklets. A file for each would slow a large build by half.

const (
	volumes           = "chapters/"
	chaptersPerVolume = 48
)

// volume is written once its last page has come.
type volume struct {
	render.Volume
	name    string
	mutex   sync.Mutex
	missing int
}

func volumeName(lang i18n.Lang, pack *content.Pack, number int) string {
	return volumes + path.Join(string(lang), pack.ID, strconv.Itoa(number)) + ".json"
}

func volumeCount(pack *content.Pack) int { return len(pack.Pages)/chaptersPerVolume + 1 }

// volumesOf gives what to do with the chapter of each of a pack's pages, its own first.
func volumesOf(lang i18n.Lang, pack *content.Pack) (adders []func(render.Chapter, Writer) error) {
	for number := range volumeCount(pack) {
		size := min(chaptersPerVolume, len(pack.Pages)+1-number*chaptersPerVolume)
		v := &volume{name: volumeName(lang, pack, number+1), missing: size}
		for place := range size {
			adders = append(adders, func(chapter render.Chapter, write Writer) error {
				v.mutex.Lock()
				defer v.mutex.Unlock()
				if v.Chapters == nil {
					v.Of, v.Chapters, v.missing = volumeCount(pack), make([]render.Chapter, size), size
				}
				v.Chapters[place] = chapter
				if v.missing--; v.missing > 0 {
					return nil
				}
				return v.write(write)
			})
		}
	}
	return adders
}

func (v *volume) write(write Writer) error {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v.Volume); err != nil {
		return err
	}
	v.Chapters = nil
	return write(v.name, out.Bytes())
}

func isVolume(name string) bool { return strings.HasPrefix(name, volumes) }
