package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"time"

	"github.com/scenarium-site/scenarium/cmd/internal/carried"
	"github.com/scenarium-site/scenarium/cmd/internal/content"
	"github.com/scenarium-site/scenarium/cmd/internal/problem"
	"github.com/scenarium-site/scenarium/cmd/internal/serve"
	"github.com/scenarium-site/scenarium/cmd/internal/site"
	"github.com/scenarium-site/scenarium/rules/i18n"
)

type serveCommand struct {
	contentFlag
	Addr string `help:"Where to listen. A port alone stays on this computer; 0.0.0.0:8080 lets a phone on the network in." default:"127.0.0.1:8080" placeholder:"HOST:PORT"`
}

func (serveCommand) Help() string {
	return "Errors show in the page, over the last good version. The site is not written to disk.\n\nExamples:\n\n\tscenarium serve\n\tscenarium serve --content my-content --addr 127.0.0.1:9000"
}

var (
	cannotListen = i18n.Fault{Code: "cannot_listen", FR: "Impossible d’écouter à cette adresse ({0}). Essayez-en une autre avec --addr.", EN: "Cannot listen at this address ({0}). Try another with --addr."}
	serving      = i18n.Text{FR: "Le site est à {0} (Ctrl+C pour arrêter).", EN: "The site is at {0} (Ctrl+C to stop)."}
)

func (cmd *serveCommand) Run(c *console) error {
	if _, err := cmd.folder().open(); err != nil {
		return err
	}
	address := cmd.Addr
	if !strings.Contains(strings.TrimPrefix(address, ":"), ":") {
		address = "127.0.0.1:" + strings.TrimPrefix(address, ":")
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return problem.Err(cannotListen, err)
	}
	defer listener.Close()
	kit, err := site.NewKit(carried.Files, c.tell)
	if err != nil {
		return err
	}
	server := serve.New(listener.Addr().(*net.TCPAddr).IP.IsLoopback())
	memory := &content.Memory{}
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // a collection delays a reload
	var problems []string
	refresh := func(changed []string) {
		cmd.folder().sayIfBundled(c)
		var pages *site.Site
		pages, problems = cmd.read(kit, memory, changed, problems, c)
		for _, line := range problems {
			fmt.Fprintln(c.err, line)
		}
		server.Show(pages, problems)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := serve.Watch(ctx, cmp.Or(cmd.folder().path, usualContent), refresh); err != nil {
		return err
	}
	fmt.Fprintln(c.out, problem.Fill(serving, "http://"+listener.Addr().String()+"/").In(c.lang))
	web := &http.Server{Handler: server, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { web.Close() })
	if err := web.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

// read gives the site as it now stands, or nil when it has an error, and its problems. lines are those of the last reading.
func (cmd *serveCommand) read(kit *site.Kit, memory *content.Memory, changed, lines []string, c *console) (*site.Site, []string) {
	files, err := cmd.folder().open()
	if err != nil {
		return nil, []string{err.Error()}
	}
	model := memory.Reread(changed)
	if model == nil {
		options := cmd.options()
		options.Memory = memory
		var problems []problem.Problem
		model, problems = content.LoadWith(files, options)
		lines = cmd.folder().describe(problems, false, c.lang)
	}
	if model == nil {
		return nil, lines
	}
	pages, err := kit.New(model, "/")
	if err != nil {
		return nil, append(lines, err.Error())
	}
	if model.Repository != "" {
		pages.Branch, pages.Folder = cmd.folder().inRepository()
	}
	return pages, lines
}
