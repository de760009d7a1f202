package reports

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"text/template"
)

//go:embed assets
var assets embed.FS

// shell is what every page has in common: one file that needs no other, with one style, which runs no script but its
// own. Only Title is escaped.
type shell struct{ Mark, Title, Style, Body, Script string }

// ScriptHash is for the page's content security policy.
func (s shell) ScriptHash() string {
	hash := sha256.Sum256([]byte(s.Script))
	return base64.StdEncoding.EncodeToString(hash[:])
}

func (s shell) render() ([]byte, error) {
	page, err := fill("shell.html", s, "style.css")
	return []byte(page), err
}

// fill executes one of the assets as a template, which may include the others that are named.
func fill(name string, data any, included ...string) (string, error) {
	paths := []string{"assets/" + name}
	for _, other := range included {
		paths = append(paths, "assets/"+other)
	}
	parts, err := template.ParseFS(assets, paths...)
	if err != nil {
		return "", err
	}
	var text bytes.Buffer
	err = parts.Execute(&text, data)
	return text.String(), err
}

// asset returns the text of files in assets, joined.
func asset(names ...string) (text string) {
	for _, name := range names {
		data, err := assets.ReadFile("assets/" + name)
		if err != nil {
			panic(err) // They are embedded.
		}
		text += string(data)
	}
	return text
}
