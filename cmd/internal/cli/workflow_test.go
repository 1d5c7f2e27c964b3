//go:build linux && amd64

package cli

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/scenarium-site/scenarium/cmd/internal/project"
)

var expression = regexp.MustCompile(`\$\{\{ (.*?) \}\}`)

// runner does what GitHub's does with the shell steps of the reusable workflow, for a release that it can fetch.
func runner(t *testing.T, repository, server, content string) (temp, said string, err error) {
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Run, If string
				Env     map[string]string
			}
		}
	}
	data, _ := os.ReadFile("../../../.github/workflows/site.yml")
	if err := yaml.Unmarshal(data, &workflow); err != nil {
		t.Fatal(err)
	}
	contexts := map[string]string{
		"job.workflow_repository": project.Repository(), "job.workflow_ref": project.Repository() + "/.github/workflows/site.yml@refs/tags/v9.8.7",
		"inputs.content": content, "steps.pages.outputs.base_url": "https://rules.club.example", "github.event.repository.default_branch": "trunk",
	}
	temp, tools := t.TempDir(), t.TempDir()
	for _, tool := range strings.Fields("curl sha256sum mkdir tar gzip git") { // and no Go
		path, _ := exec.LookPath(tool)
		_ = os.Symlink(path, filepath.Join(tools, tool))
	}
	for _, step := range workflow.Jobs["build"].Steps {
		if step.Run == "" || step.If != "" {
			continue
		}
		command := exec.Command("bash", "-ec", step.Run)
		command.Dir, command.Env = repository, []string{
			"PATH=" + tools, "HOME=" + temp, "RUNNER_TEMP=" + temp, "GITHUB_SERVER_URL=" + server, "GITHUB_REPOSITORY=club/rules",
			"GITHUB_OUTPUT=" + temp + "/output", "GITHUB_STEP_SUMMARY=" + temp + "/summary",
		}
		for name, value := range step.Env {
			command.Env = append(command.Env, name+"="+contexts[expression.FindStringSubmatch(value)[1]])
		}
		out, err := command.CombinedOutput()
		if said += string(out); err != nil {
			return temp, said, err
		}
	}
	return temp, said, nil
}

func TestAClubsRepositoryIsPublishedFromAReleaseWithoutGo(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the command")
	}
	release, repository := t.TempDir(), t.TempDir()
	shell(t, "../../..", `go run ./cmd/internal/dist -out "$OUT" -version v9.8.7 -targets linux/amd64`, "OUT="+release)
	server := httptest.NewServer(http.StripPrefix("/"+project.Repository()+"/releases/download/v9.8.7/", http.FileServer(http.Dir(release))))
	defer server.Close()
	shell(t, release, `tar xzf *.tar.gz --strip-components 1; test "$(./scenarium --version)" = "scenarium v9.8.7"; grep -q goldmark NOTICES.txt`)
	shell(t, repository, `git init -q; mkdir docs; printf '# Ford\n\nSee [the mill](mill.md).\n' > docs/ford.md; printf -- '---\ndraft: yes\n---\n' > docs/plan.md
		"$RELEASE/scenarium" init --content docs; grep -q 'site.yml@v9.8.7$' .github/workflows/pages.yml`, "RELEASE="+release)

	for content, page := range map[string]string{"docs": "en/ford/index.html", ".": "en/docs/ford/index.html"} {
		temp, said, err := runner(t, repository, server.URL, content)
		if err != nil {
			t.Fatal(err, said)
		}
		files := filesIn(t, temp)
		for text, wanted := range map[string][]string{
			said:                {"::warning file=docs/ford.md,line=3,col=5::There is no page"},
			files["summary"]:    {"https://rules.club.example/", "Pages built: ", "docs/plan.md: kept off"},
			files["site/"+page]: {"https://github.com/club/rules/edit/trunk/docs/ford.md", `href="https://rules.club.example/en/`},
		} {
			for _, want := range wanted {
				if !strings.Contains(text, want) {
					t.Errorf("%s: no %q in %s", content, want, text)
				}
			}
		}
		if modules, _ := filepath.Glob(temp + "/site/assets/*.wasm"); len(modules) != 5 {
			t.Errorf("%s: the site has the modules %v", content, modules)
		}
	}

	shell(t, release, `echo more >> scenarium-linux-amd64.tar.gz`)
	if temp, said, err := runner(t, repository, server.URL, "docs"); err == nil || exists(temp+"/scenarium") {
		t.Errorf("a changed archive is used: %s", said)
	}
}

func TestAClubsWorkflowIsShortAndFitsTheOneThatItCalls(t *testing.T) {
	type job struct {
		Uses              string
		With, Permissions map[string]string
	}
	var club struct{ Jobs map[string]job }
	var called struct {
		On   map[string]struct{ Inputs map[string]any }
		Jobs map[string]job
	}
	text := project.Workflow("my pages")
	data, _ := os.ReadFile("../../../.github/workflows/site.yml")
	if err := errors.Join(yaml.Unmarshal([]byte(text), &club), yaml.Unmarshal(data, &called)); err != nil {
		t.Fatal(err)
	}
	own := club.Jobs["site"]
	if lines := strings.Count(text, "\n"); lines > 20 || fmt.Sprint(own.With) != "map[content:my pages]" || called.On["workflow_call"].Inputs["content"] == nil {
		t.Errorf("%d lines, with %v", lines, own.With)
	}
	for name, inner := range called.Jobs {
		for scope, needed := range inner.Permissions {
			if given := own.Permissions[scope]; given != needed && given != "write" {
				t.Errorf("%s needs %s: %s, and is given %q", name, scope, needed, given)
			}
		}
	}
}
