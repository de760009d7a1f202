package runner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/nodediff/nodediff/oracle"
)

// Node is an open oracle and the request that it answers.
type Node struct {
	Request string
	*oracle.Runtime
	// Err is set if the version could not be opened. The runtime then answers every case with it.
	Err error
}

// Nodes are the columns of a run.
type Nodes []Node

// OpenNodes opens each request with oracle.OpenNode. Of requests that name the same version, it keeps the first.
// The caller closes the result. After an error, nothing is left open.
func OpenNodes(ctx context.Context, requests []string, options oracle.Options) (Nodes, error) {
	return openNodes(ctx, requests, options, false)
}

// OpenAvailable is OpenNodes, except that a version that cannot be had costs only its own column, where Node.Err is
// set. It is still an error if a request is bad, or if no version can be had.
func OpenAvailable(ctx context.Context, requests []string, options oracle.Options) (Nodes, error) {
	nodes, err := openNodes(ctx, requests, options, true)
	if err == nil && !slices.ContainsFunc(nodes, func(node Node) bool { return node.Err == nil }) {
		return nil, nodes[0].Err
	}
	return nodes, err
}

func openNodes(ctx context.Context, requests []string, options oracle.Options, tolerant bool) (nodes Nodes, _ error) {
	if len(requests) == 0 {
		return nil, errors.New("no version of Node is named: give one, such as 24")
	}
	for _, request := range requests {
		opened, err := oracle.OpenNode(ctx, strings.TrimSpace(request), options)
		node := Node{Request: request, Runtime: opened}
		if lost, ok := errors.AsType[*oracle.UnavailableError](err); ok && tolerant && ctx.Err() == nil {
			node.Runtime, node.Err, err = lost.Runtime(cmp.Or(options.Kind, oracle.Auto)), err, nil
		}
		if err == nil {
			err = nodes.add(node)
		}
		if err != nil {
			return nil, errors.Join(err, nodes.Close())
		}
	}
	return nodes, nil
}

// add appends a node, or closes it if its version is there already.
func (n *Nodes) add(node Node) error {
	for _, have := range *n {
		if have.Version == node.Version {
			if have.Kind == node.Kind && strings.HasSuffix(node.Request, "-latest") {
				have.Why = cmp.Or(node.Why, have.Why) // It may have stepped back to this version.
			}
			return node.Close()
		}
	}
	*n = append(*n, node)
	return nil
}

// Close closes every oracle.
func (n Nodes) Close() error {
	var closing errgroup.Group
	for _, node := range n {
		closing.Go(node.Close)
	}
	return closing.Wait()
}
