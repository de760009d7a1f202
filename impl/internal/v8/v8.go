// Package v8 makes goja answer as V8 does. It is the only door to the packages below it: parse reads text, lower turns
// the tree into what goja can run, module links and evaluates, errors words what goes wrong, language matches the
// built-ins to a release, and peek reads goja's private parts.
package v8

import (
	v8err "github.com/nodediff/nodediff/impl/internal/v8/errors"
	"github.com/nodediff/nodediff/impl/internal/v8/language"
	"github.com/nodediff/nodediff/impl/internal/v8/lower"
	"github.com/nodediff/nodediff/impl/internal/v8/module"
	"github.com/nodediff/nodediff/impl/internal/v8/parse"
	"github.com/nodediff/nodediff/impl/internal/v8/peek"
)

// These belong to no runtime: any goroutine may compile, and runtimes may share a Program.
type (
	Source       = parse.Source
	SyntaxError  = parse.Error
	StripOptions = parse.Options
	StripError   = parse.Failure
	Program      = lower.Program
	Kind         = parse.Kind
)

// The kinds of program that loaders compile.
const (
	KindFunction = parse.Function
	KindModule   = parse.Module
)

// Check fails if the goja that is linked in has changed a private part that this package relies on.
var Check = peek.Check

// What goja's objects hold inside.
var (
	KindOf       = peek.Kind
	DisguiseOf   = v8err.DisguiseOf
	HasOnlyItems = peek.HasOnlyItems
	IsSloppy     = peek.IsSloppy
	Unbox        = peek.Unbox
	Remaining    = peek.Remaining
)

// What needs no runtime.
var (
	CompileScript   = lower.Script
	CompileFunction = lower.Function
	CompileOwn      = lower.Own
	UseSnapshot     = lower.UseSnapshot
	CompileCommonJS = lower.CommonJS
	CompileModule   = lower.Module
	DetectExports   = parse.DetectExports
	MagicComment    = parse.MagicComment
	StripTypes      = parse.Strip
	IsError         = v8err.IsError
)

// The two halves of a built-in function.
type (
	Native      = peek.Native
	Constructor = peek.Constructor
)

// Changing and inspecting built-ins.
var (
	Mend         = language.Mend
	MendAt       = language.MendAt
	MendNew      = language.MendNew
	With         = language.With
	OnFirstUse   = peek.OnFirstUse
	Use          = peek.Use
	Supply       = peek.Supply
	ProxyHandler = language.ProxyHandler
)

// KeepRoom must follow a call from Go into a running runtime.
var KeepRoom = peek.KeepRoom

// A module record, and the reasons why it fails to link or to finish.
type (
	Module        = module.Module
	LinkError     = module.LinkError
	UnlinkedError = module.UnlinkedError
	Stall         = module.Stall
)

// The states of a Module.
const (
	Unlinked        = module.Unlinked
	Linked          = module.Linked
	Evaluating      = module.Evaluating
	EvaluatingAsync = module.EvaluatingAsync
	Evaluated       = module.Evaluated
	Errored         = module.Errored
)
