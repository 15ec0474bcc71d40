Generators for ConfigMaps and Secrets.
$ export do='--dry-run=client -o yaml'
$ mkdir conf conf/sub; echo one > conf/a.txt; echo two > conf/sub/b.txt; printf '\xff\x00' > logo.bin; printf 'A=1\n  B=two words \n#c\nHOME_DIR\n' > app.env; printf '1 bad=x\n' > bad.env
$ kubectl create cm c --from-file=conf --from-file=logo.bin --from-literal=list=a,b=c --from-literal=empty= -n dev $do
apiVersion: v1
binaryData:
  logo.bin: /wA=
data:
  a.txt: |
    one
  empty: ""
  list: a,b=c
kind: ConfigMap
metadata:
  name: c
  namespace: dev
$ HOME_DIR=/srv kubectl create cm c --from-env-file=app.env $do
apiVersion: v1
data:
  A: "1"
  B: 'two words '
  HOME_DIR: /srv
kind: ConfigMap
metadata:
  name: c
$ kubectl create cm c --from-literal=a=1 --dry-run=client -o json
{
    "kind": "ConfigMap",
    "apiVersion": "v1",
    "metadata": {
        "name": "c"
    },
    "data": {
        "a": "1"
    }
}
$ kubectl create cm c --from-literal=a=1 --append-hash
configmap/c-9dtcmmmm5t created
$ kubectl create cm c --from-env-file=bad.env
error: "1 bad" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
[exit 1]
$ kubectl create cm c --from-env-file=nope.env
error: error reading nope.env: no such file or directory
[exit 1]
$ kubectl create cm c --from-env-file=conf
error: env config file cannot be a directory
[exit 1]
$ kubectl create cm c --from-env-file=app.env --from-literal=a=1
error: from-env-file cannot be combined with from-file or from-literal
[exit 1]
$ kubectl create cm c --from-literal=a
error: invalid literal source a, expected key=value
[exit 1]
$ kubectl create cm c --from-literal==a
error: invalid literal source =a, expected key=value
[exit 1]
$ kubectl create cm c --from-literal=a=1 --from-literal=a=2
error: cannot add key "a", another key by that name already exists in Data for ConfigMap "c"
[exit 1]
$ kubectl create cm c --from-file=key=conf
error: cannot give a key name for a directory path
[exit 1]
$ kubectl create cm c --from-file==conf/a.txt
error: key name for file path conf/a.txt missing
[exit 1]
$ kubectl create cm c --from-file=a=b=c
error: key names or file paths cannot contain '='
[exit 1]
$ kubectl create cm c --from-literal=a=1 b=2
error: exactly one NAME is required, got 2
See 'kubectl create configmap -h' for help and examples
[exit 1]
$ kubectl create cm Bad_Name
error: failed to create configmap: ConfigMap "Bad_Name" is invalid: metadata.name: Invalid value: "Bad_Name": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[exit 1]
$ kubectl create secret db --from-literal=a=1
error: unknown flag: --from-literal
See 'kubectl create secret --help' for usage.
[exit 1]
$ kubectl create secret generic db --from-file=key=conf/a.txt --from-literal=a=1 --type=example.com/own $do
apiVersion: v1
data:
  a: MQ==
  key: b25lCg==
kind: Secret
metadata:
  name: db
type: example.com/own
$ kubectl create secret generic db --from-literal=a=1 --append-hash
secret/db-f6fdfc884g created
$ kubectl create secret generic db --from-literal='a b=1'
error: "a b" is not valid key name for a Secret a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
[exit 1]
$ kubectl create secret generic db --from-literal=a=1 --from-literal=a=2
error: cannot add key a, another key by that name already exists
[exit 1]
$ kubectl create secret generic db --from-env-file=app.env --from-file=conf
error: from-env-file cannot be combined with from-file or from-literal
[exit 1]
$ kubectl create secret generic db; kubectl create secret generic db
secret/db created
error: failed to create secret secrets "db" already exists
[exit 1]
$ kubectl create secret docker-registry reg --docker-username=u --docker-password=p --docker-email=u@example.com $do
apiVersion: v1
data:
  .dockerconfigjson: eyJhdXRocyI6eyJodHRwczovL2luZGV4LmRvY2tlci5pby92MS8iOnsidXNlcm5hbWUiOiJ1IiwicGFzc3dvcmQiOiJwIiwiZW1haWwiOiJ1QGV4YW1wbGUuY29tIiwiYXV0aCI6ImRUcHcifX19
kind: Secret
metadata:
  name: reg
type: kubernetes.io/dockerconfigjson
$ kubectl create secret docker-registry reg --docker-username=u
error: either --from-file or the combination of --docker-username, --docker-password and --docker-server is required
[exit 1]
$ echo '{"auths":{}}' > config.json; kubectl create secret docker-registry reg --from-file=config.json $do
apiVersion: v1
data:
  .dockerconfigjson: eyJhdXRocyI6e319Cg==
kind: Secret
metadata:
  name: reg
type: kubernetes.io/dockerconfigjson
$ kubectl create secret tls web
error: key and cert must be specified
[exit 1]
$ kubectl create secret tls web --cert=nope.crt --key=nope.key
error: Cannot read file nope.crt, open nope.crt: no such file or directory
[exit 1]
$ kubectl create secret tls web --cert=conf/a.txt --key=conf/a.txt
error: tls: failed to find any PEM data in certificate input
[exit 1]
