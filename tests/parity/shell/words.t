Quoting, variables, substitution, arithmetic, braces and globs.
$ a='x  y'; echo $a "$a" '$a' \$a "a\"b" $'t\tu' "" end
x y x  y $a $a a"b t	u  end
$ export do='--dry-run=client -o yaml'; printf '<%s>' $do "$do"; echo
<--dry-run=client><-o><yaml><--dry-run=client -o yaml>
$ echo ${nope:-a b} "${nope:-"q r"}" ${a:+set} ${#a} ${new:=made} $new
a b q r set 4 made made
$ f=/etc/kubernetes/web.pod.yaml; echo ${f##*/} ${f%/*} ${f%.*} ${f%%.*} ${f#*/} ${f/e/E} ${f//e/E} ${f:5:4} ${f: -4} ${f^^}
web.pod.yaml /etc/kubernetes /etc/kubernetes/web.pod /etc/kubernetes/web etc/kubernetes/web.pod.yaml /Etc/kubernetes/web.pod.yaml /Etc/kubErnEtEs/wEb.pod.yaml kube yaml /ETC/KUBERNETES/WEB.POD.YAML
$ echo $(echo one; echo two) "$(printf 'a\n\n')" `echo back` "$(echo "$(echo "in ner")")"
one two a back in ner
$ i=5; echo $((i*2+1)) $((i++)) $i $((7/2)) $((7%3)) $((2**10)) $((i>3?1:0)) $(( (2048-100)*9/10/3 )) $((0x10+010)) $((i+=2,i))
11 5 6 3 1 1024 1 584 24 8
$ n=0; echo $((n++)) $(echo $n) $((n++)) $(echo $n) $n
0 1 1 2 2
$ echo {a,b}{1,2} x{1..3} {03..01} {a..c} {x} {} a{b,{c,d}}e
a1 a2 b1 b2 x1 x2 x3 03 02 01 a b c {x} {} abe ace ade
$ touch b.yaml a.yaml c.txt .hidden; echo *.yaml ?.txt [ab].* *.none "*.yaml" * .h*
a.yaml b.yaml c.txt a.yaml b.yaml *.none *.yaml a.yaml b.yaml c.txt .hidden
$ set -- one 'two three'; printf '<%s>' "$@" $@ "$*" $# "$2"; shift; echo $1
<one><two three><one><two><three><one two three><2><two three>two three
$ set --; printf '<%s>' "$@" x; echo
<x>
$ pods=(web 'db one'); pods+=(cache); echo ${pods[1]} ${#pods[@]} ${pods[-1]}; for p in "${pods[@]}"; do echo $p; done
db one 3 cache
web
db one
cache
$ IFS=:; v=a:b::c; printf '<%s>' $v; unset IFS; echo
<a><b><><c>
$ X=1 sh -c 'echo $X'; echo "[$X]"; x=1 y=$(echo $x); echo $y
1
[]
1
$ v=$(false); echo $?; echo a#b #comment
1
a#b
$ printf '%5s|%-5s|%03d|%x|%.2f|%%|%c|%b\n' a b 7 255 3.14159 hello 'a\tb'; printf '%s=%s\n' a 1 b
    a|b    |007|ff|3.14|%|h|a	b
a=1
b=
$ echo -n a; echo -e 'b\tc\x41'; echo 'd\n' -n
ab	cA
d\n -n
$ bash -c 'echo $((1/0))'
bash: line 1: 1/0: division by 0 (error token is "0")
[exit 1]
$ bash -c 'set -u; echo $nope; echo after' || echo failed
bash: line 1: nope: unbound variable
failed
$ bash -c 'nope arg'
bash: line 1: nope: command not found
[exit 127]
$ bash -c 'if true; then fi'
bash: -c: line 1: syntax error near unexpected token `fi'
bash: -c: line 1: `if true; then fi'
[exit 2]
$ bash -c 'echo "open'
bash: -c: line 1: unexpected EOF while looking for matching `"'
[exit 2]
$ bash -c 'cd nowhere; cat < nothing; echo x > no/file; [ a -gt 1 ]; [ a b ]'
bash: line 1: cd: nowhere: No such file or directory
bash: line 1: nothing: No such file or directory
bash: line 1: no/file: No such file or directory
bash: line 1: [: a: integer expression expected
bash: line 1: [: a: unary operator expected
[exit 2]
