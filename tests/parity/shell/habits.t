Home directories in assignments, bash's own variables, numbers in text, and the utilities' refusals of bad values.
$ (HOME=/h; export A=~/.kube/config; B=~:x:~/y:a~; C=$A:~/bin; echo $A $B $C of=~/f --flag=~/f "d=~/f" e=\~)
/h/.kube/config /h:x:/h/y:a~ /h/.kube/config:/h/bin of=/h/f --flag=~/f d=~/f e=~
$ mkdir -p a/b && cd $_ && basename $PWD; cd ../..; echo one two > f; echo "$(< f)" $(<f); test $UID = $(id -u) && echo same
b
one two one two
same
$ f() { echo function; }; unset f; type f > /dev/null 2>&1 || echo gone; a=(x y z); echo ${#a[@]} ${#none[*]}
gone
3 0
$ (shift x; read -t x) 2>&1 | cut -d: -f3-
 shift: x: numeric argument required
 read: x: invalid timeout specification
$ printf 'echo one\ncat << END\ntwo\nthree\nEND\nread line\nfour\necho $line\n' | bash --norc
one
two
three
four
$ awk 'BEGIN { print 128e6, 1e3 / 4, 2.5E-1, .5, "1e2x" + 0, "-3-4" + 0, "e5" + 0 }'
128000000 250 0.25 0.5 100 -3 0
$ printf '%s\n' 1.34.3 2024-01-05 -0 0 1e3 -2 1.5x > n; sort -n n | xargs; sort -g n | xargs
-2 -0 0 1e3 1.34.3 1.5x 2024-01-05
-2 -0 0 1.34.3 1.5x 1e3 2024-01-05
$ touch a/x.yaml a/b/y.conf a/z; find a -name '*.yaml' -o -type f -a -name '*.conf' | sort; find a -mindepth 2; find a -maxdepth x
a/b/y.conf
a/x.yaml
a/b/y.conf
find: Expected a positive decimal integer argument to -maxdepth, but got ‘x’
[exit 1]
$ echo 'image: a.b' | tee a/x.yaml > a/z; grep -r --include='*.yaml' image a; fgrep -c a.b a/z 2> /dev/null; grep -s image a/z nope; echo image | grep -s image -
a/x.yaml:image: a.b
1
a/z:image: a.b
image
$ chmod 666 f; cp f plain; cp -p f kept; stat -c '%a %n' plain kept; mkdir -m go-w d; stat -c %a d; mkdir -m 9 e
644 plain
666 kept
755
mkdir: invalid mode ‘9’
[exit 1]
$ echo a | sed 'b end; s/a/b/; :end'; echo a | sed 'b; s/a/b/'; echo a | sed 'b nowhere'
a
a
sed: can't find label for jump to `nowhere'
[exit 4]
$ date -u -d @5 '+%T.%3N%t100%%'
00:00:05.000	100%
$ ln -s a link; grep -r --include=z image link
link/z:image: a.b
