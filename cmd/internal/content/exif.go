//go:build !js

package content

import (
	"bytes"

	"github.com/bep/imagemeta"
)

// isOnItsSide reports whether a photograph's EXIF data makes browsers give it a quarter turn.
func isOnItsSide(photo []byte) (turned bool) {
	const firstQuarterTurn = 5
	_, _ = imagemeta.Decode(imagemeta.Options{ // damaged data leaves the picture as it is stored
		R: bytes.NewReader(photo), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ := tag.Value.(uint16)
			turned = orientation >= firstQuarterTurn
			return imagemeta.ErrStopWalking
		},
	})
	return turned
}
