package cli

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"scenarium": func() { os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }})
}

func TestScripts(t *testing.T) {
	club, err := filepath.Abs("testdata/club-v1")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata/scripts", Setup: func(env *testscript.Env) error {
		for _, variable := range os.Environ() { // the compiled modules and Go's own caches are shared
			if name, value, _ := strings.Cut(variable, "="); name == "HOME" || name == "XDG_CACHE_HOME" || strings.HasPrefix(name, "GO") {
				env.Setenv(name, value)
			}
		}
		env.Setenv("CLUB", club)
		return nil
	}})
}

func run(input string, args ...string) (stdout, stderr string, status int) {
	var out, complaints strings.Builder
	status = Run(append(args, "--lang", "en"), strings.NewReader(input), &out, &complaints)
	return out.String(), complaints.String(), status
}

func TestServeSaysWhenItsAddressIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	_, complaint, status := run("", "serve", "--content", "testdata/club-v1", "--addr", taken.Addr().String())
	if status != 1 || !strings.Contains(complaint, "Try another with --addr") {
		t.Errorf("got %d and %q", status, complaint)
	}
}
