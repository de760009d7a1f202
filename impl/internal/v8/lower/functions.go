package lower

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// newTarget is how a function comes by new.target. goja does not reset that for a plain call, so a function that a
// constructor calls sees the constructor's.
type newTarget struct {
	exact    bool // it is a class's constructor, which is never called so
	inBody   bool
	variable *ast.Identifier // holds the value, once the body has asked for it
}

// askTarget builds the expression for new.target in the frame of a plain function.
func askTarget() ast.Expression {
	leaked := &ast.MetaProperty{Meta: identifier("new"), Property: identifier("target")}
	return &ast.BinaryExpression{Operator: token.LOGICAL_AND, Left: leaked, Right: helper(nowhere, "newTarget", leaked)}
}

func (w *walker) newTarget(n *ast.MetaProperty) ast.Expression {
	switch t := w.target; {
	case w.topLevel: // in evaluated code
		return n
	case t == nil:
		return undefined()
	case t.exact || w.withDepth > 0:
		return n
	case !t.inBody:
		return askTarget()
	case t.variable == nil:
		t.variable = identifier(w.newName())
	}
	return w.target.variable
}

// function lowers a function. The target is nil for a method.
func (w *walker) function(n *ast.FunctionLiteral, target *newTarget) {
	if n.Async || n.Generator {
		target = nil
	}
	outer := w.scope
	w.scope = scope{strict: w.strict, target: target}
	w.parameters(n.ParameterList)
	if isAsyncGenerator(n) {
		n.Async, w.awaits = false, generatorAwait
	}
	if w.variables, w.local = &n.DeclarationList, true; target != nil {
		target.inBody = true
	}
	w.body(&n.Body.List, func() []ast.Statement {
		if target == nil || target.variable == nil {
			return nil
		}
		w.declareVariable(target.variable.Name)
		return []ast.Statement{initialise(target.variable, askTarget())}
	})
	w.scope = outer
}

// parameters has a default that is an anonymous function named after its parameter, as goja names only a property's:
// a = f becomes a = ({ a: f }).a.
func (w *walker) parameters(list *ast.ParameterList) {
	w.visit.Children(list)
	for _, parameter := range list.List {
		if name, ok := parameter.Target.(*ast.Identifier); ok && isAnonymous(parameter.Initializer) {
			property := &ast.PropertyKeyed{
				Key: stringLiteral(name.Name), Kind: ast.PropertyKindValue, Value: parameter.Initializer,
				Computed: name.Name == "__proto__",
			}
			parameter.Initializer = member(&ast.ObjectLiteral{LeftBrace: name.Idx, Value: []ast.Property{property}}, name.Name)
		}
	}
}

func isAnonymous(value ast.Expression) bool {
	switch value := value.(type) {
	case *ast.FunctionLiteral:
		return value.Name == nil
	case *ast.ClassLiteral:
		return value.Name == nil
	}
	_, isArrow := value.(*ast.ArrowFunctionLiteral)
	return isArrow
}

func (w *walker) arrow(n *ast.ArrowFunctionLiteral) {
	outer := w.scope
	w.scope = scope{strict: w.strict, topLevel: w.topLevel, target: w.target}
	w.parameters(n.ParameterList)
	w.variables, w.local = &n.DeclarationList, true
	if body, ok := n.Body.(*ast.BlockStatement); ok {
		w.body(&body.List, nil)
	} else {
		w.visit.Children(n.Body)
	}
	w.scope = outer
}

func (w *walker) object(n *ast.ObjectLiteral) ast.Expression {
	marks := false
	for _, property := range n.Value {
		var function *ast.FunctionLiteral
		keyed, ok := property.(*ast.PropertyKeyed)
		if ok {
			function, _ = keyed.Value.(*ast.FunctionLiteral)
		}
		if function == nil {
			w.visit(property)
			continue
		}
		marks = marks || isAsyncGenerator(function)
		if w.visit.key(&keyed.Key, keyed.Computed); keyed.Kind == ast.PropertyKindValue {
			w.function(function, &newTarget{})
		} else {
			w.function(function, nil)
			if key, ok := keyed.Key.(*ast.StringLiteral); ok && key.Value == "__proto__" {
				keyed.Computed = true // goja would take the method for a second prototype.
			}
		}
	}
	if marks {
		return asyncHelper(n.LeftBrace, "markMethods", n)
	}
	return n
}

func (w *walker) class(n *ast.ClassLiteral) {
	strict := w.strict
	w.strict = true
	w.visit.expressions(&n.SuperClass)
	var generators []*ast.MethodDefinition
	for _, element := range n.Body {
		outer := w.scope
		switch element := element.(type) {
		case *ast.MethodDefinition:
			if isAsyncGenerator(element.Body) {
				generators = append(generators, element)
			}
			w.visit.key(&element.Key, element.Computed)
			if key, ok := element.Key.(*ast.StringLiteral); ok && key.Value == "constructor" && !element.Static &&
				!element.Computed {
				w.function(element.Body, &newTarget{exact: true})
			} else {
				w.function(element.Body, nil)
			}
		case *ast.FieldDefinition:
			w.visit.key(&element.Key, element.Computed)
			w.scope = scope{strict: true}
			w.named(element.Key, &element.Initializer)
		case *ast.ClassStaticBlock:
			w.scope = scope{strict: true, variables: &element.DeclarationList, local: true}
			w.body(&element.Block.List, nil)
		}
		w.scope = outer
	}
	if w.strict = strict; generators != nil {
		n.Body = append(markMethods(generators), n.Body...)
	}
}
