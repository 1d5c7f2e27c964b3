package content

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	_ "image/gif" // registers the format
	_ "image/jpeg"
	_ "image/png"
	"path"
	"slices"
	"strings"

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
	notUTF8       bool   // for a drawing
}

var (
	imageTypes = []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"}
	// A browser runs no script in these. Any other attachment is published as .bin, and saved under its own name.
	documentTypes = strings.Fields(".pdf .txt .csv .json .zip .odt .ods .odp .doc .docx .xls .xlsx .ppt .pptx .epub .stl .mp3 .ogg .mp4 .webm")
	// Their owner may take these for pages.
	readableTypes = strings.Fields(".txt .html .htm .rtf .doc .docx .odt .pdf .canvas")
)

var (
	missingFile = i18n.Fault{Code: "missing_file", FR: "Le fichier « {0} » n’existe pas. {1}", EN: "The file “{0}” does not exist. {1}"}
	unusedFile  = i18n.Fault{Code: "unused_file", FR: "Ce fichier n’est pas publié. Faites-y un lien depuis une page, ou enregistrez son texte en .md pour en faire une page.", EN: "This file is not published. Link to it from a page, or save its text as .md to make it a page."}
	svgEncoding = i18n.Fault{Code: "svg_encoding", FR: "Ce dessin n’est pas en UTF-8 et risque de ne pas s’afficher. Exportez-le de nouveau en UTF-8, ou en PNG.", EN: "This drawing is not in UTF-8, so it may not show. Export it again as UTF-8, or as PNG."}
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
		if file != nil && file.notUTF8 {
			l.problems.Warn(problem.In(real), svgEncoding)
		}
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
		file = wrapSVG(inUTF8(data))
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

// checkUnused names the documents that no page links to.
func (l *loader) checkUnused(files []string) {
	for _, file := range files {
		name := foldName(path.Base(file))
		isHousekeeping := slices.Contains([]string{"license.txt", "licence.txt", "robots.txt", "404.html"}, name)
		if l.Files[file] == nil && slices.Contains(readableTypes, path.Ext(name)) && !isHousekeeping && l.problems.Count(file) == 0 {
			l.problems.Warn(problem.In(file), unusedFile)
		}
	}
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
