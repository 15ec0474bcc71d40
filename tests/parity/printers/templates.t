JSONPath, custom columns and go-template, right and wrong.
$ kubectl create cm a --from-literal=x=1 --from-literal=app.conf=hi; kubectl create cm b --from-literal=x=2; kubectl label cm a b t=y; kubectl create secret generic s --from-literal=user=me --from-literal=pass=word
configmap/a created
configmap/b created
configmap/a labeled
configmap/b labeled
secret/s created
$ j() { kubectl get cm -l t=y -o jsonpath="$1"; }
$ j '{.items[*].metadata.name}|{.items[-1].data}|{.items[0:1].data.x}|{.items[0].data.app\.conf}|{.items[0].data["x"]}'
error: error parsing jsonpath {.items[*].metadata.name}|{.items[-1].data}|{.items[0:1].data.x}|{.items[0].data.app\.conf}|{.items[0].data["x"]}, invalid array index "x"
[exit 1]
$ j "{.items[0].data['app\.conf']}|{.items[*]['metadata.name','data.x']}|{..x}|{.items[1].data.*}|{.nope}|{\$.kind}"
hi|a b 1 2|1 2|2||List
$ j '{range .items[*]}{.metadata.name}{"\t"}{range .data.x}<{@}>{end}{"\n"}{end}'
a	<1>
b	<2>
$ j '{.items[?(@.data.app\.conf)].metadata.name} {.items[?(@.data.x!="1")].metadata.name} {.items[?(@.data.x>"0")].metadata.name}'
a b a b
$ j '{.items[5].kind}' 2>&1 | head -4 | cut -c1-150
error: error executing jsonpath "{.items[5].kind}": Error executing template: array index out of bounds: index 5, length 2. Printing more information 
	template was:
		{.items[5].kind}
	object given to jsonpath engine was:
$ j '{.items[?(@.data.x==1)].kind}' 2>&1 | head -1
error: error executing jsonpath "{.items[?(@.data.x==1)].kind}": Error executing template: incompatible types for comparison. Printing more information for debugging the template:
$ j '{.items[a]}'
error: error parsing jsonpath {.items[a]}, invalid array index a
[exit 1]
$ j '{items}' 2>&1 | head -1
error: error executing jsonpath "{items}": Error executing template: unrecognized identifier items. Printing more information for debugging the template:
$ j '{.items[0].kind|x}{#}'
error: error parsing jsonpath {.items[0].kind|x}{#}, unrecognized character in action: U+0023 '#'
[exit 1]
$ kubectl get cm a -o custom-columns=N:metadata.name,D:.data,L:{.metadata.labels.t},M:.nope
N     D                      L     M
a     map[app.conf:hi x:1]   y     <none>
$ kubectl get cm a -o custom-columns=NAME
error: unexpected custom-columns spec: NAME, expected <header>:<json-path-expr>
[exit 1]
$ g() { kubectl get secret s -o go-template="$1"; }
$ g '{{range $k, $v := .data}}{{$k}}={{$v | base64decode}}{{"\n"}}{{end}}'
pass=word
user=me
$ g '{{index .data "user" | base64decode}} {{.nope}} {{len .data}} {{.data}} {{printf "%-6s|%5s|%v" .kind "a" 3}}'
me <no value> 2 map[pass:d29yZA== user:bWU=] Secret|    a|3
$ g '{{if eq .type "x"}}a{{else if and .data (not .nope)}}b{{else}}c{{end}} {{- with .metadata }} {{.name}}{{end}}'
b s
$ g '{{.data'
error: error parsing template {{.data, template: output:1: unclosed action
[exit 1]
$ g '{{nope .data}}'
error: error parsing template {{nope .data}}, template: output:1: function "nope" not defined
[exit 1]
$ g '{{range .data}}'
error: error parsing template {{range .data}}, template: output:1: unexpected EOF
[exit 1]
