package content

import (
	"io/fs"
	"net/url"
	"regexp"
	"strings"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

var (
	badAddress     = i18n.Fault{Code: "bad_address", FR: "« {0} » n’est pas l’adresse d’un site. Exemples : https://club.github.io/scenarios/ ou /scenarios/", EN: "“{0}” is not the address of a site. For example: https://club.github.io/scenarios/ or /scenarios/"}
	badRepository  = i18n.Fault{Code: "bad_repository", FR: "« {0} » n’est pas un dépôt GitHub. Exemple : mon-club/scenarios", EN: "“{0}” is not a GitHub repository. For example: my-club/scenarios"}
	repositoryName = regexp.MustCompile(`^(?i:(?:https?://)?(?:www\.)?github\.com/)?([\w-]+/[\w.-]+?)(?:\.git)?/?$`)
)

// RepositoryOf gives the address of a repository on GitHub, from its address or its name.
func RepositoryOf(typed string) (string, error) {
	found := repositoryName.FindStringSubmatch(strings.TrimSpace(typed))
	if found == nil {
		return "", problem.Err(badRepository, typed)
	}
	return "https://github.com/" + found[1], nil
}

// SplitAddress gives the origin of a site's address, which may be empty, and its path with a slash at each end.
func SplitAddress(address string) (origin, base string, err error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil {
		return "", "", problem.Err(badAddress, address)
	}
	if parsed.Host != "" {
		origin = parsed.Scheme + "://" + parsed.Host
	}
	web := (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
	local := parsed.Scheme == "" && parsed.Host == "" && (address == "" || address[0] == '/')
	path := strings.Trim(parsed.EscapedPath(), "/")
	hasMore := parsed.User != nil || parsed.RawQuery != "" || parsed.Fragment != ""
	isPlainPath := path == "" || path != "." && fs.ValidPath(path)
	if !web && !local || hasMore || !isPlainPath {
		return "", "", problem.Err(badAddress, address)
	}
	return origin, strings.ReplaceAll("/"+path+"/", "//", "/"), nil
}
