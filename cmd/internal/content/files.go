package content

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"image"
	_ "image/gif" // registers the format
	_ "image/jpeg"
	_ "image/png"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	_ "golang.org/x/image/webp"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/prose"
	"github.com/scenarium-site/scenarium/cmd/internal/source"
	"github.com/scenarium-site/scenarium/cmd/internal/typeset"
	"github.com/scenarium-site/scenarium/internal/i18n"
)

// MaxFile is the size limit of an image or a document, in bytes.
const MaxFile = 10 << 20

// File is an image or a document that a page uses.
type File struct {
	Name          string // with a hash of its content
	Data          []byte
	SaveAs        string // for a type that is not published under its own extension
	Width, Height int    // 0 for a document
}

var (
	imageTypes = []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"}
	// A browser runs no script in these. Any other attachment is published as .bin, and saved under its own name.
	documentTypes = strings.Fields(".pdf .txt .csv .json .zip .odt .ods .odp .doc .docx .xls .xlsx .ppt .pptx .epub .stl .mp3 .ogg .mp4 .webm")
)

var (
	missingFile = i18n.Fault{Code: "missing_file", FR: "Le fichier « {0} » n’existe pas. {1}", EN: "The file “{0}” does not exist. {1}"}
	notAnImage  = i18n.Fault{Code: "not_an_image", FR: "« {0} » n’est pas une image SVG, PNG, JPEG, GIF ou WebP lisible.", EN: "“{0}” is not a readable SVG, PNG, JPEG, GIF or WebP image."}
)

// file reads an attachment, or gives nil.
func (l *loader) file(real string, at problem.Place, wantImage, lenient bool) *File {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	file := l.Files[real]
	if file == nil {
		data, ok := source.Bytes(l.files, real, MaxFile, l.problems)
		if !ok {
			return nil
		}
		file = readFile(real, data)
	}
	if file == nil || wantImage && file.Width == 0 {
		l.dead(at, lenient, notAnImage, real)
		return nil
	}
	l.Files[real] = file
	return file
}

func readFile(name string, data []byte) *File {
	file := &File{Data: data}
	extension := strings.ToLower(path.Ext(name))
	switch {
	case slices.Contains(documentTypes, extension):
	case !slices.Contains(imageTypes, extension):
		file.SaveAs, extension = path.Base(name), ".bin"
	case extension == ".svg":
		if utf8.Valid(data) {
			data = []byte(source.Clean(string(data)))
		}
		file = wrapSVG(data)
		if file == nil {
			return nil
		}
	default:
		config, format, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || config.Width == 0 || config.Height == 0 {
			return nil
		}
		file.Width, file.Height, extension = config.Width, config.Height, "."+format
		if format == "jpeg" && isOnItsSide(data) {
			file.Width, file.Height = file.Height, file.Width
		}
	}
	sum := sha256.Sum256(file.Data)
	file.Name = typeset.Slug(strings.TrimSuffix(path.Base(name), path.Ext(name))) + "-" + hex.EncodeToString(sum[:5]) + extension
	return file
}

// wrapSVG puts an author's drawing inside one of ours, as an image. Browsers run no script in an SVG that is used
// as an image, so the file is harmless even when opened at its own address, and nothing has to be stripped from it.
func wrapSVG(data []byte) *File {
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(data, nil)))
	decoder.Strict = false // drawing programs declare entities of their own
	// Only the size is read here, which is ASCII. The browser decodes the drawing as it declares itself.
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
		return &File{Data: wrapped, Width: width, Height: height}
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

// findOriginals lets the owner of a lost board drop in a picture under the name of its map.
func (l *loader) findOriginals(page *Page) {
	page.Originals = map[string]*File{}
	for _, m := range page.Scenario.Maps {
		for _, extension := range imageTypes {
			if name := page.folder.find(m.Name + extension); name != "" && !page.shows(name) {
				page.Originals[m.Name] = l.file(name, problem.In(name), true, false)
			}
		}
	}
}

// shows reports whether the page's text has a picture of its folder already.
func (p *Page) shows(file string) bool {
	isIt := func(part prose.Part) bool {
		return part.Kind == prose.Image && foldName(path.Clean(part.Name)) == foldName(path.Base(file))
	}
	return slices.ContainsFunc(p.docs, func(doc *prose.Doc) bool { return slices.ContainsFunc(doc.Parts, isIt) })
}

// IsAttachment reports whether a file of a page's folder is one that its text could link to.
func IsAttachment(name string) bool {
	return !isSystemFile(name) && (IsImage(name) || slices.Contains(documentTypes, strings.ToLower(path.Ext(name))))
}

// IsImage reports whether a file's name is that of a picture that a page can show.
func IsImage(name string) bool {
	return !isSystemFile(name) && slices.Contains(imageTypes, strings.ToLower(path.Ext(name)))
}
