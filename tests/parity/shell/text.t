grep, sed, awk and the other text utilities.
$ printf 'NAME CPU MEM\nweb-1 250m 64Mi\ndb 1200m 1Gi\nweb-2 30m 128Mi\ncache 30m 8Mi\n' > top
$ grep -n web top; grep -ic NAME top; grep -v -e web -e db top; grep -o '[0-9]\+m' top; grep -E '^(db|cache) ' top; grep -w 30 top; echo $?
2:web-1 250m 64Mi
4:web-2 30m 128Mi
1
NAME CPU MEM
cache 30m 8Mi
250m
1200m
30m
30m
db 1200m 1Gi
cache 30m 8Mi
1
$ grep -A1 web top; grep -B1 -n cache top; seq 9 | grep -C1 '[28]'; grep 'web\|db' -m2 top top; grep -l db top; grep -q x top; echo $?
web-1 250m 64Mi
db 1200m 1Gi
web-2 30m 128Mi
cache 30m 8Mi
4-web-2 30m 128Mi
5:cache 30m 8Mi
1
2
3
--
7
8
9
top:web-1 250m 64Mi
top:db 1200m 1Gi
top:web-1 250m 64Mi
top:db 1200m 1Gi
top
1
$ mkdir d; cp top d/t; grep -r db d; grep x nope; grep '[' top; grep -k x top
d/t:db 1200m 1Gi
grep: nope: No such file or directory
grep: Invalid regular expression
grep: invalid option -- 'k'
Usage: grep [OPTION]... PATTERNS [FILE]...
Try 'grep --help' for more information.
[exit 2]
$ sed -n '2,3p;$p' top; sed '1d; s/\([a-z]*\)-\([0-9]\)/\2:\1/; /db/,+1d' top; sed -E 's#([0-9]+)m#<&|\1>#g;2q' top
web-1 250m 64Mi
db 1200m 1Gi
cache 30m 8Mi
1:web 250m 64Mi
cache 30m 8Mi
NAME CPU MEM
web-1 <250m|250> 64Mi
$ sed -e '/db/a\  added' -e '/db/i inserted' -e '/cache/c changed' -e '/web/!{s/ /_/2;y/abc/xyz/}' top
NAME CPU_MEM
web-1 250m 64Mi
inserted
dy 1200m_1Gi
  added
web-2 30m 128Mi
changed
$ printf 'a\nb' | sed 's/b/c\nd/'; echo; sed ':a;N;$!ba;s/\n/,/g' top; sed -n '/db/{n;p}' top; sed '0,/web/s/web/WEB/' top | grep -ci '^web'
a
c
d
NAME CPU MEM,web-1 250m 64Mi,db 1200m 1Gi,web-2 30m 128Mi,cache 30m 8Mi
web-2 30m 128Mi
2
$ cp top t2; sed -i.bak 's/web/app/' t2; head -2 t2 t2.bak; sed 's/a/b' top; sed k top; sed p nope
==> t2 <==
NAME CPU MEM
app-1 250m 64Mi

==> t2.bak <==
NAME CPU MEM
web-1 250m 64Mi
sed: -e expression #1, char 5: unterminated `s' command
sed: -e expression #1, char 1: unknown command: `k'
sed: can't read nope: No such file or directory
[exit 2]
$ awk 'NR>1 {print $1, $NF}' top; awk '/web/ {s+=$2; n++} END {printf "%d %.1f %s\n", s, s/n, NR}' top; awk '$2+0 > 100 && NR > 1' top
web-1 64Mi
db 1Gi
web-2 128Mi
cache 8Mi
280 140.0 5
web-1 250m 64Mi
db 1200m 1Gi
$ echo a:b:c | awk -F: -v OFS=- '{$2="x"; print; print NF, length($0), toupper($1) substr("hello",2,3)}'
a-x-c
3-5-Aell
$ awk 'NR>1 {c[$2]++} END {for (k in c) print k, c[k]}' top | sort; awk 'BEGIN {for (i=1;i<=3;i++) if (i%2) print i/4; else print "even"}'
1200m 1
250m 1
30m 2
0.25
even
0.75
$ awk '/db/,/web/ {sub(/Mi|Gi/, ""); split($1, p, "-"); print p[1], $3}' top; awk '!seen[$2]++' top | wc -l
db 1
web 128
4
$ tail -n +2 top | sort -k2 -n -r | head -1; sort -k3,3h top; sort -t- -k2,2nr -s top; printf 'v10\nv9\nv9\n' | sort -Vu
db 1200m 1Gi
NAME CPU MEM
cache 30m 8Mi
web-1 250m 64Mi
web-2 30m 128Mi
db 1200m 1Gi
web-2 30m 128Mi
web-1 250m 64Mi
NAME CPU MEM
db 1200m 1Gi
cache 30m 8Mi
v9
v10
$ cut -d' ' -f1,3 top | tail -2; cut -c1-3 top | sort | uniq -c; head -n -3 top; head -c 4 top; tail -c 4 top
web-2 128Mi
cache 8Mi
      1 NAM
      1 cac
      1 db 
      2 web
NAME CPU MEM
web-1 250m 64Mi
NAME8Mi
$ wc top; wc -l top t2; wc < /dev/null; cat top | wc -w; echo 'a  b' | tr -s ' ' '\n'; echo Abc | tr '[:upper:]' '[:lower:]' | tr -d c
 5 15 72 top
  5 top
  5 t2
 10 total
      0       0       0
15
a
b
ab
$ echo s3cr3t | base64; head -c 60 /dev/zero | base64; echo -n hi | base64 -w0; echo; echo czNjcjN0Cg== | base64 --decode; echo 'aGk' | base64 -d; echo '!!' | base64 -d
czNjcjN0Cg==
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAA
aGk=
s3cr3t
hibase64: invalid input
base64: invalid input
[exit 1]
$ echo a b c | xargs -n2 echo +; printf 'x\ny\n' | xargs -I{} echo [{}]; xargs -r echo none < /dev/null; echo 1 | xargs false; echo $?
+ a b
+ c
[x]
[y]
123
$ echo t | tee one two > /dev/null; cat -n one two; printf 'a\tb \r\n' | cat -A; seq -s, 2 2 7; seq -w 9 10; expr 7 \* 6
     1	t
     2	t
a^Ib ^M$
2,4,6
09
10
42
$ diff top t2; sed '1d;$a end' top > t3; diff top t3; diff -u top t3 | tail -n +3; diff top top; diff -q top t2
2c2
< web-1 250m 64Mi
---
> app-1 250m 64Mi
4c4
< web-2 30m 128Mi
---
> app-2 30m 128Mi
1d0
< NAME CPU MEM
5a5
> end
@@ -1,5 +1,5 @@
-NAME CPU MEM
 web-1 250m 64Mi
 db 1200m 1Gi
 web-2 30m 128Mi
 cache 30m 8Mi
+end
Files top and t2 differ
[exit 1]
$ printf 'k8s\0\n\014secret-value-here-and-more' > bin; hexdump -C bin; xxd bin; od -c bin; od -An -tx1 bin; head -c 64 /dev/zero | hexdump -C; sha256sum bin; md5sum < bin
00000000  6b 38 73 00 0a 0c 73 65  63 72 65 74 2d 76 61 6c  |k8s...secret-val|
00000010  75 65 2d 68 65 72 65 2d  61 6e 64 2d 6d 6f 72 65  |ue-here-and-more|
00000020
00000000: 6b38 7300 0a0c 7365 6372 6574 2d76 616c  k8s...secret-val
00000010: 7565 2d68 6572 652d 616e 642d 6d6f 7265  ue-here-and-more
0000000   k   8   s  \0  \n  \f   s   e   c   r   e   t   -   v   a   l
0000020   u   e   -   h   e   r   e   -   a   n   d   -   m   o   r   e
0000040
 6b 38 73 00 0a 0c 73 65 63 72 65 74 2d 76 61 6c
 75 65 2d 68 65 72 65 2d 61 6e 64 2d 6d 6f 72 65
00000000  00 00 00 00 00 00 00 00  00 00 00 00 00 00 00 00  |................|
*
00000040
31620cea75a97ae850e6d1a3b7461e48a6d8eba848f60f5a65a27a991935f0ac  bin
c09f957c9087228dea4c6b5a7a2c33cd  -
$ seq 4 | paste - -; seq 3 | paste -sd+; seq 2 | tac; echo abc | rev; date -u -d @1767603600; date -u -d @951782400 '+%F %T %j %A'
1	2
3	4
1+2+3
2
1
cba
Mon Jan  5 09:00:00 UTC 2026
2000-02-29 00:00:00 060 Tuesday
