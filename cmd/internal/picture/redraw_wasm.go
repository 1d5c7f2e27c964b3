package picture

// forPages leaves the editor's picture as it came. Only its author sees the preview, where the browser turns it.
func forPages(original []byte, bare *Image, _ Cache) (*Picture, error) {
	bare.Data = original
	return &Picture{bare, bare}, nil
}
