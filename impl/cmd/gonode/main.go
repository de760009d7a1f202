// Command gonode takes Node's command line. GONODE_VERSION picks the release that it behaves as.
package main

import "github.com/nodediff/nodediff/impl/gonode"

func main() { gonode.Main() }
