package runner

import (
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
}

// Nodes are the columns of a run.
type Nodes []Node

// OpenNodes opens each request with oracle.OpenNode. Of requests that name the same version, it keeps the first.
// The caller closes the result. After an error, nothing is left open.
func OpenNodes(ctx context.Context, requests []string, options oracle.Options) (Nodes, error) {
	if len(requests) == 0 {
		return nil, errors.New("no version of Node is named: give one, such as 24")
	}
	var nodes Nodes
	for _, request := range requests {
		node, err := oracle.OpenNode(ctx, strings.TrimSpace(request), options)
		if err == nil && slices.ContainsFunc(nodes, func(have Node) bool { return have.Version == node.Version }) {
			err = node.Close()
		} else if err == nil {
			nodes = append(nodes, Node{request, node})
		}
		if err != nil {
			return nil, errors.Join(err, nodes.Close())
		}
	}
	return nodes, nil
}

// Close closes every oracle.
func (n Nodes) Close() error {
	var closing errgroup.Group
	for _, node := range n {
		closing.Go(node.Close)
	}
	return closing.Wait()
}
