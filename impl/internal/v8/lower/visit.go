package lower

import "github.com/dop251/goja/ast"

// Visitor takes a node, and gives the one that is to stand in its place.
type Visitor func(ast.Node) ast.Node

type child interface {
	ast.Node
	comparable
}

func edit[T child](v Visitor, slot *T) {
	var none T
	if *slot != none {
		node := ast.Node(*slot)
		if replacement := v(node); replacement != node {
			*slot = replacement.(T)
		}
	}
}

func editAll[T child](v Visitor, list []T) {
	for i := range list {
		edit(v, &list[i])
	}
}

func (v Visitor) expressions(slots ...*ast.Expression) {
	for _, slot := range slots {
		if *slot != nil {
			*slot = v(*slot).(ast.Expression)
		}
	}
}

// key visits a key only if it is code.
func (v Visitor) key(slot *ast.Expression, computed bool) {
	if computed {
		v.expressions(slot)
	}
}

// Children visits the nodes right below one, in the order of the text. It leaves out labels, plain keys, the names
// after dots, and those of functions and classes.
func (v Visitor) Children(node ast.Node) {
	_ = v.inOperation(node) || v.inStatement(node) || v.inLiteral(node) || v.inLoop(node)
}

func (v Visitor) inOperation(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.DotExpression:
		v.expressions(&n.Left)
	case *ast.PrivateDotExpression:
		v.expressions(&n.Left)
	case *ast.BracketExpression:
		v.expressions(&n.Left, &n.Member)
	case *ast.CallExpression:
		v.expressions(&n.Callee)
		editAll(v, n.ArgumentList)
	case *ast.NewExpression:
		v.expressions(&n.Callee)
		editAll(v, n.ArgumentList)
	case *ast.BinaryExpression:
		v.expressions(&n.Left, &n.Right)
	case *ast.AssignExpression:
		v.expressions(&n.Left, &n.Right)
	case *ast.UnaryExpression:
		v.expressions(&n.Operand)
	case *ast.ConditionalExpression:
		v.expressions(&n.Test, &n.Consequent, &n.Alternate)
	case *ast.SequenceExpression:
		editAll(v, n.Sequence)
	case *ast.SpreadElement:
		v.expressions(&n.Expression)
	case *ast.OptionalChain:
		v.expressions(&n.Expression)
	case *ast.Optional:
		v.expressions(&n.Expression)
	case *ast.AwaitExpression:
		v.expressions(&n.Argument)
	case *ast.YieldExpression:
		v.expressions(&n.Argument)
	case *ast.TemplateLiteral:
		v.expressions(&n.Tag)
		editAll(v, n.Expressions)
	case *ast.Binding:
		edit(v, &n.Target)
		v.expressions(&n.Initializer)
	default:
		return false
	}
	return true
}

func (v Visitor) inLiteral(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.ArrayLiteral:
		editAll(v, n.Value)
	case *ast.ObjectLiteral:
		editAll(v, n.Value)
	case *ast.ArrayPattern:
		editAll(v, n.Elements)
		v.expressions(&n.Rest)
	case *ast.ObjectPattern:
		editAll(v, n.Properties)
		v.expressions(&n.Rest)
	case *ast.PropertyKeyed:
		v.key(&n.Key, n.Computed)
		v.expressions(&n.Value)
	case *ast.PropertyShort:
		v.expressions(&n.Initializer)
	case *ast.FunctionLiteral:
		edit(v, &n.ParameterList)
		edit(v, &n.Body)
	case *ast.ArrowFunctionLiteral:
		edit(v, &n.ParameterList)
		edit(v, &n.Body)
	case *ast.ParameterList:
		editAll(v, n.List)
		v.expressions(&n.Rest)
	case *ast.ExpressionBody:
		v.expressions(&n.Expression)
	case *ast.ClassLiteral:
		v.expressions(&n.SuperClass)
		editAll(v, n.Body)
	case *ast.MethodDefinition:
		v.key(&n.Key, n.Computed)
		edit(v, &n.Body)
	case *ast.FieldDefinition:
		v.key(&n.Key, n.Computed)
		v.expressions(&n.Initializer)
	case *ast.ClassStaticBlock:
		edit(v, &n.Block)
	default:
		return false
	}
	return true
}

func (v Visitor) inStatement(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.Program:
		editAll(v, n.Body)
	case *ast.BlockStatement:
		editAll(v, n.List)
	case *ast.ExpressionStatement:
		v.expressions(&n.Expression)
	case *ast.ReturnStatement:
		v.expressions(&n.Argument)
	case *ast.ThrowStatement:
		v.expressions(&n.Argument)
	case *ast.VariableStatement:
		editAll(v, n.List)
	case *ast.LexicalDeclaration:
		editAll(v, n.List)
	case *ast.FunctionDeclaration:
		edit(v, &n.Function)
	case *ast.ClassDeclaration:
		edit(v, &n.Class)
	case *ast.IfStatement:
		v.expressions(&n.Test)
		edit(v, &n.Consequent)
		edit(v, &n.Alternate)
	case *ast.SwitchStatement:
		v.expressions(&n.Discriminant)
		editAll(v, n.Body)
	case *ast.CaseStatement:
		v.expressions(&n.Test)
		editAll(v, n.Consequent)
	case *ast.TryStatement:
		edit(v, &n.Body)
		edit(v, &n.Catch)
		edit(v, &n.Finally)
	case *ast.CatchStatement:
		edit(v, &n.Parameter)
		edit(v, &n.Body)
	case *ast.WithStatement:
		v.expressions(&n.Object)
		edit(v, &n.Body)
	case *ast.LabelledStatement:
		edit(v, &n.Statement)
	default:
		return false
	}
	return true
}

func (v Visitor) inLoop(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.WhileStatement:
		v.expressions(&n.Test)
		edit(v, &n.Body)
	case *ast.DoWhileStatement:
		edit(v, &n.Body)
		v.expressions(&n.Test)
	case *ast.ForStatement:
		edit(v, &n.Initializer)
		v.expressions(&n.Test, &n.Update)
		edit(v, &n.Body)
	case *ast.ForInStatement:
		edit(v, &n.Into)
		v.expressions(&n.Source)
		edit(v, &n.Body)
	case *ast.ForOfStatement:
		edit(v, &n.Into)
		v.expressions(&n.Source)
		edit(v, &n.Body)
	case *ast.ForLoopInitializerExpression:
		v.expressions(&n.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		editAll(v, n.List)
	case *ast.ForLoopInitializerLexicalDecl:
		editAll(v, n.LexicalDeclaration.List)
	case *ast.ForIntoExpression:
		v.expressions(&n.Expression)
	case *ast.ForIntoVar:
		edit(v, &n.Binding)
	case *ast.ForDeclaration:
		edit(v, &n.Target)
	default:
		return false
	}
	return true
}
