How kubectl prints YAML: key order, quoting, folding and block scalars.
$ kubectl create --dry-run=client -o yaml --validate=false -f - <<'EOF'
{
 "apiVersion": "v1",
 "kind": "ConfigMap",
 "metadata": {
  "name": "q"
 },
 "list": [
  "",
  " ",
  "a ",
  " a",
  "yes",
  "~",
  "1",
  "1.5",
  "1e3",
  "0x1",
  "1_0",
  "12:30",
  "1:2:3.5",
  "2024-01-02",
  "2024-01-02T03:04:05Z",
  "2024-1-2 3:4:5",
  "2024-13-45",
  "-",
  "- a",
  "-a",
  "--",
  "---",
  "--- a",
  "...",
  "?",
  "? a",
  "?a",
  ":",
  ":a",
  "a:",
  "a: b",
  "a:b",
  "#a",
  "a #b",
  "a#b",
  "a,b",
  ",a",
  "[a",
  "a]",
  "{a}",
  "*a",
  "&a",
  "!a",
  "|",
  ">",
  "'a",
  "a'b",
  "\"a",
  "a\"b",
  "%a",
  "@a",
  "`a",
  "=",
  "<<",
  "a\tb",
  "a\n",
  "a\nb",
  "a\n\n",
  "\n",
  "\na",
  " a\nb",
  "a \nb",
  "a\n b",
  "a\nb ",
  "a\tb\nc",
  "a\r\nb",
  "\u001b",
  "\u0000",
  "\u00a0",
  "\u00e9\ud55c",
  "\ud83d\ude00",
  "a\ud83d\ude00\nb",
  "\ufeff",
  "a\\b",
  ".inf",
  ".",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua: x",
  "*lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua it's",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua\tlorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua",
  "lorem  ipsum  dolor  sit  amet  consectetur  adipiscing  elit  sed  do  eiusmod  tempor  incididunt  ut  labore  et  dolore  magna  aliqua",
  "\tlorem  ipsum  dolor  sit  amet  consectetur  adipiscing  elit  sed  do  eiusmod  tempor  incididunt  ut  labore  et  dolore  magna  aliqua",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua\nlorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua",
  "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx y",
  "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua \nlorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua"
 ],
 "keys": {
  "a10": "v",
  "a2": "v",
  "a": "v",
  "B": "v",
  "b": "v",
  "_": "v",
  "-": "v",
  "1": "v",
  "10": "v",
  "2": "v",
  "01": "v",
  "a01": "v",
  "a1": "v",
  "a001": "v",
  "A": "v",
  "\u00e9": "v",
  "a.b": "v",
  "a/b": "v",
  "a_b": "v",
  "a-b": "v",
  "a0": "v",
  "a00": "v",
  "a100": "v",
  "a19": "v",
  "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk": "v",
  "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk": "v",
  "two\nlines": "v",
  "": "v",
  "yes": "v",
  "a b": "v",
  "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua": "v"
 },
 "nest": [
  [
   1,
   [
    2
   ]
  ],
  [],
  {},
  null,
  {
   "a": [
    {
     "b": "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua",
     "c": [
      "x\ny\n"
     ]
    }
   ],
   "e": {}
  }
 ],
 "numbers": [
  1.5,
  1e+21,
  1e+20,
  1e-07,
  1234567.5,
  0.0001,
  1e-05,
  123456789012.0
 ],
 "longkey": {
  "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk": {
   "a": 1,
   "b": 2
  },
  "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj": [
   1,
   2
  ],
  "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm": "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua"
 }
}
EOF
apiVersion: v1
keys:
  "": v
  '-': v
  _: v
  "1": v
  "01": v
  "2": v
  "10": v
  A: v
  B: v
  a: v
  a b: v
  a-b: v
  a.b: v
  a/b: v
  a_b: v
  a0: v
  a00: v
  a1: v
  a01: v
  a001: v
  a2: v
  a10: v
  a19: v
  a100: v
  b: v
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: v
  ? kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  : v
  lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua: v
  ? |-
    two
    lines
  : v
  "yes": v
  é: v
kind: ConfigMap
list:
- ""
- ' '
- 'a '
- ' a'
- "yes"
- "~"
- "1"
- "1.5"
- "1e3"
- "0x1"
- "1_0"
- "12:30"
- "1:2:3.5"
- "2024-01-02"
- "2024-01-02T03:04:05Z"
- "2024-1-2 3:4:5"
- 2024-13-45
- '-'
- '- a'
- -a
- --
- '---'
- '--- a'
- '...'
- '?'
- '? a'
- ?a
- ':'
- :a
- 'a:'
- 'a: b'
- a:b
- '#a'
- 'a #b'
- a#b
- a,b
- ',a'
- '[a'
- a]
- '{a}'
- '*a'
- '&a'
- '!a'
- '|'
- '>'
- '''a'
- a'b
- '"a'
- a"b
- '%a'
- '@a'
- '`a'
- =
- <<
- "a\tb"
- |
  a
- |-
  a
  b
- |+
  a

- |2+

- |2-

  a
- |2-
   a
  b
- "a \nb"
- |-
  a
   b
- "a\nb "
- "a\tb\nc"
- "a\r\nb"
- "\e"
- "\0"
-  
- é한
- "\U0001F600"
- "a\U0001F600\nb"
- "\uFEFF"
- a\b
- ".inf"
- .
- lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
  ut labore et dolore magna aliqua
- 'lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
  ut labore et dolore magna aliqua: x'
- '*lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
  ut labore et dolore magna aliqua it''s'
- "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
  ut labore et dolore magna aliqua\tlorem ipsum dolor sit amet consectetur adipiscing
  elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua"
- lorem  ipsum  dolor  sit  amet  consectetur  adipiscing  elit  sed  do  eiusmod  tempor  incididunt  ut  labore  et  dolore  magna  aliqua
- "\tlorem  ipsum  dolor  sit  amet  consectetur  adipiscing  elit  sed  do  eiusmod
  \ tempor  incididunt  ut  labore  et  dolore  magna  aliqua"
- |-
  lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua
  lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua
- xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  y
- xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
- "lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
  ut labore et dolore magna aliqua \nlorem ipsum dolor sit amet consectetur adipiscing
  elit sed do eiusmod tempor incididunt ut labore et dolore magna aliqua"
longkey:
  ? jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj
  : - 1
    - 2
  ? kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  : a: 1
    b: 2
  mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm: lorem
    ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor incididunt
    ut labore et dolore magna aliqua
metadata:
  name: q
  namespace: default
nest:
- - 1
  - - 2
- []
- {}
- null
- a:
  - b: lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod tempor
      incididunt ut labore et dolore magna aliqua
    c:
    - |
      x
      y
  e: {}
numbers:
- 1.5
- 1e+21
- 1e+20
- 1e-07
- 1.2345675e+06
- 0.0001
- 1e-05
- 123456789012
