package content

// isOnItsSide leaves the EXIF reader out of the editor's download: its preview lets the browser size a photograph.
func isOnItsSide([]byte) bool { return false }
