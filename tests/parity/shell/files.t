Files and folders, and what the utilities say when they are misused.
$ mkdir -p a/b/c; touch a/one a/.dot a/b/two; ls a; ls -A a; ls -R a; ls -d a a/one; ls -F a a/b
b
one
.dot
b
one
a:
b
one

a/b:
c
two

a/b/c:
a
a/one
a:
b/
one

a/b:
c/
two
$ cp -r a copy; mv copy/one copy/b/; cp a/one renamed; find copy -type f | sort; find . -name 't*' -maxdepth 3 2>/dev/null | sort
copy/.dot
copy/b/one
copy/b/two
./a/b/two
./copy/b/two
$ ln -s a/one link; readlink link; stat -c '%a %F %s %n' link a/one; chmod 600 a/one; chmod g+r,u+x a/one; stat -L -c '%a %A' link
a/one
777 symbolic link 5 link
644 regular empty file 0 a/one
740 -rwxr-----
$ (cd a/b; basename "$PWD"; cd ..; ls; cd - > /dev/null; ls); dirname a/b/two; basename a/web.yaml .yaml
b
b
one
c
two
a/b
web
$ [ -f a/one -a -d a ] && [ ! -s a/one ] && [ -L link ] && test -e link && echo fine
fine
$ find a -name two -exec echo found {} \; ; rm -r copy; rm -f nope; rmdir a/b/c; ls . a/b
found a/b/two
.:
a
link
renamed

a/b:
two
$ cat nope; cat a; ls nope; head nope; tail nope; wc nope; sort nope; cut -f1 nope
cat: nope: No such file or directory
cat: a: Is a directory
ls: cannot access 'nope': No such file or directory
head: cannot open 'nope' for reading: No such file or directory
tail: cannot open 'nope' for reading: No such file or directory
wc: nope: No such file or directory
sort: cannot read: nope: No such file or directory
cut: nope: No such file or directory
[exit 1]
$ rm nope; rm a; rmdir a; mkdir a; mkdir x/y; touch x/y; cp nope z; cp a z; mv nope z; cp renamed renamed; mv a a/b; chmod 600 nope
rm: cannot remove 'nope': No such file or directory
rm: cannot remove 'a': Is a directory
rmdir: failed to remove 'a': Directory not empty
mkdir: cannot create directory ‘a’: File exists
mkdir: cannot create directory ‘x/y’: No such file or directory
touch: cannot touch 'x/y': No such file or directory
cp: cannot stat 'nope': No such file or directory
cp: -r not specified; omitting directory 'a'
mv: cannot stat 'nope': No such file or directory
cp: 'renamed' and 'renamed' are the same file
mv: cannot move 'a' to a subdirectory of itself, 'a/b/a'
chmod: cannot access 'nope': No such file or directory
[exit 1]
$ cp; mv renamed; mkdir; rm; sleep; sleep soon; head -n x renamed; cut renamed
cp: missing file operand
Try 'cp --help' for more information.
mv: missing destination file operand after 'renamed'
Try 'mv --help' for more information.
mkdir: missing operand
Try 'mkdir --help' for more information.
rm: missing operand
Try 'rm --help' for more information.
sleep: missing operand
Try 'sleep --help' for more information.
sleep: invalid time interval ‘soon’
Try 'sleep --help' for more information.
head: invalid number of lines: ‘x’
cut: you must specify a list of bytes, characters, or fields
Try 'cut --help' for more information.
[exit 1]
$ ls --nope; cat -y
ls: unrecognized option '--nope'
Try 'ls --help' for more information.
cat: invalid option -- 'y'
Try 'cat --help' for more information.
[exit 1]
$ env -i A=1 env; B=2 printenv B; printenv NOPE; echo $?
A=1
2
1
