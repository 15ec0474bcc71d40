The first solution and the checks of exercises/07-configmap/which-keys.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
printf '# defaults\nLEVEL=debug\nGREETING="hello"\n' > app.env
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl create configmap one --from-file=app.env
kubectl create configmap two --from-env-file=app.env
kubectl describe configmap one two
END_OF_TEXT
configmap/one created
configmap/two created
Name:         one
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====
app.env:
----
# defaults
LEVEL=debug
GREETING="hello"



BinaryData
====

Events:  <none>


Name:         two
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====
GREETING:
----
"hello"

LEVEL:
----
debug


BinaryData
====

Events:  <none>
$ kubectl get configmap one -o go-template='{{range $key, $value := .data}}{{$key}} {{end}}'
app.env 
$ kubectl get configmap two -o go-template='{{len .data}}'
2
$ kubectl get configmap two -o jsonpath='{.data.GREETING}'
"hello"
