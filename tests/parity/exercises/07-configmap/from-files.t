The first solution and the checks of exercises/07-configmap/from-files.yaml. It needs no node.
$ cat > .step <<'END_OF_TEXT' && bash -e .step > /dev/null
kubectl create namespace web
sleep 2
echo 'worker_processes 2;' > proxy-v2.conf
printf 'LEVEL=info\nWORKERS=4\n' > app.env
mkdir pages
echo welcome > pages/index.html
echo missing > pages/404.html
END_OF_TEXT
$ cat > .step <<'END_OF_TEXT' && bash .step
kubectl -n web create configmap proxy --from-file=nginx.conf=proxy-v2.conf --from-literal=owner=platform
kubectl -n web create configmap pages --from-file=pages
kubectl -n web create configmap settings --from-env-file=app.env
END_OF_TEXT
configmap/proxy created
configmap/pages created
configmap/settings created
$ sleep 3
$ kubectl -n web get configmap proxy -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
nginx.conf: worker_processes 2;
 owner: platform 
$ kubectl -n web get configmap pages -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
404.html: missing
 index.html: welcome
 
$ kubectl -n web get configmap settings -o go-template='{{range $key, $value := .data}}{{$key}}: {{$value}} {{end}}'
LEVEL: info WORKERS: 4 
