package content

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/scenarium-site/scenarium/cmd/internal/source"
)

var (
	declaration = regexp.MustCompile(`(?i)^(\s*<\?xml[^>]*encoding\s*=\s*["'])([^"']*)(["'])`)
	latin1      = regexp.MustCompile(`(?i)^(?:iso-?8859-1|latin-?1|windows-1252|cp1252|us-ascii)$`)
)

// inUTF8 converts a drawing that declares Latin-1, which Chromium does not show as an image. It leaves as it is
// any other that is not UTF-8.
func inUTF8(drawing []byte) []byte {
	if !utf8.Valid(drawing) {
		declared := declaration.FindSubmatch(drawing)
		if declared == nil || !latin1.Match(declared[2]) {
			return drawing
		}
		drawing, _ = charmap.Windows1252.NewDecoder().Bytes(drawing) // every byte is a letter
	}
	return []byte(declaration.ReplaceAllString(source.Clean(string(drawing)), "${1}UTF-8$3"))
}

// wrapSVG puts an author's drawing inside one of ours, as an image. Browsers run no script in an SVG that is used
// as an image, so the file is harmless even when opened at its own address, and nothing has to be stripped from it.
func wrapSVG(data []byte) *File {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // drawing programs declare entities of their own
	// Only the root's name and size are read, which need no decoding.
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return nil
		}
		root, isElement := token.(xml.StartElement)
		if !isElement {
			continue
		}
		if root.Name.Local != "svg" {
			return nil
		}
		width, height := svgSize(root.Attr)
		wrapped := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"><image width="%[1]d" height="%[2]d" href="data:image/svg+xml;base64,%s"/></svg>`,
			width, height, base64.StdEncoding.EncodeToString(data))
		return &File{Data: wrapped, Width: width, Height: height, notUTF8: !utf8.Valid(data)}
	}
}

func svgSize(attributes []xml.Attr) (width, height int) {
	const usualWidth, largest = 800, 100_000
	var size, view [2]float64
	for _, attribute := range attributes {
		switch numbers := strings.Fields(strings.ReplaceAll(attribute.Value, ",", " ")); {
		case attribute.Name.Local == "width":
			size[0], _ = strconv.ParseFloat(strings.TrimSuffix(attribute.Value, "px"), 64)
		case attribute.Name.Local == "height":
			size[1], _ = strconv.ParseFloat(strings.TrimSuffix(attribute.Value, "px"), 64)
		case attribute.Name.Local == "viewBox" && len(numbers) == 4:
			view[0], _ = strconv.ParseFloat(numbers[2], 64)
			view[1], _ = strconv.ParseFloat(numbers[3], 64)
		}
	}
	for _, candidate := range [][2]float64{size, {usualWidth, usualWidth * view[1] / view[0]}} {
		if min(candidate[0], candidate[1]) >= 1 && max(candidate[0], candidate[1]) < largest {
			return int(candidate[0]), int(candidate[1])
		}
	}
	return usualWidth, usualWidth * 3 / 4
}
