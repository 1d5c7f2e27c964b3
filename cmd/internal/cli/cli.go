// Package cli is the command line.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/alecthomas/kong"

	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/project"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type commands struct {
	Build   buildCommand   `cmd:"" help:"Build the site."`
	Check   checkCommand   `cmd:"" help:"Report every problem in the content, and run its examples."`
	Serve   serveCommand   `cmd:"" help:"Show the site on this computer, and reload it when a file is saved."`
	New     newCommand     `cmd:"" help:"Write a small working scenario to start from."`
	Init    initCommand    `cmd:"" help:"Set up a repository to publish its pages on GitHub."`
	Score   scoreCommand   `cmd:"" help:"Score games."`
	Control controlCommand `cmd:"" help:"Decide who controls an objective."`

	Tournament tournamentCommand `cmd:"" help:"Pair the rounds of a tournament, and rank its players."`

	Lang    string           `help:"Language of messages: fr or en. The default follows LANG." env:"SCENARIUM_LANG" placeholder:"fr|en"`
	Version kong.VersionFlag `help:"Print the version."`
}

const description = `Turns a folder of wargame scenarios into a French and English site with score calculators.

Examples:

	scenarium serve
	scenarium new my-club/river-crossing
	scenarium build --base-url https://my-club.github.io/scenarios/`

// console is where a command reads and speaks.
type console struct {
	in       io.Reader
	out, err io.Writer
	lang     i18n.Lang
}

func (c *console) tell(text i18n.Text) { fmt.Fprintln(c.err, text.In(c.lang)) }

// lockedWriter lets steps that run side by side speak.
type lockedWriter struct {
	sync.Mutex
	to io.Writer
}

func (w *lockedWriter) Write(data []byte) (int, error) {
	w.Lock()
	defer w.Unlock()
	return w.to.Write(data)
}

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

type exit int

// Run carries out a command line and gives its exit status: 1 for a failure, 2 for a wrong command line.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() { // kong leaves through its exit function after --help and --version
		if stopped := recover(); stopped != nil {
			code, asked := stopped.(exit)
			if !asked {
				panic(stopped)
			}
			status = int(code)
		}
	}()
	var line commands
	parser := kong.Must(&line, kong.Name("scenarium"), kong.Description(description), kong.Writers(stdout, stderr),
		kong.Vars{"version": "scenarium " + project.Version}, kong.Exit(func(code int) { panic(exit(code)) }))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parsed, err := parser.Parse(args)
	lang := i18n.Lang(strings.ToLower(line.Lang))
	if err == nil && lang != "" && lang != i18n.French && lang != i18n.English {
		err = fmt.Errorf("--lang must be fr or en, not %q", line.Lang)
	}
	if err != nil {
		fmt.Fprintf(stderr, "scenarium: %v\nRun \"scenarium --help\" for usage.\n", err)
		return 2
	}
	c := &console{stdin, stdout, &lockedWriter{to: stderr}, cmp.Or(lang, systemLanguage())}
	err = parsed.Run(c)
	if err == nil {
		return 0
	}
	if failure, worded := errors.AsType[problem.Failure](err); worded {
		fmt.Fprintln(stderr, "scenarium:", i18n.Text(failure).In(c.lang))
	} else if !errors.Is(err, errReported) {
		fmt.Fprintln(stderr, "scenarium:", err)
	}
	return 1
}

func systemLanguage() i18n.Lang {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "fr") {
		return i18n.French
	}
	return i18n.English
}

// init takes the version that "go install" fetched, unless this is a release archive.
func init() {
	if info, known := debug.ReadBuildInfo(); known && project.Version == "" {
		project.Version = info.Main.Version
	}
}
