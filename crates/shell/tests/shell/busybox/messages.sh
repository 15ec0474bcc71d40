cat nope; ls nope; head nope; tail nope; grep x nope; wc nope; sed p nope; stat -c %a nope
mkdir d; touch f
rm nope; rm d; rmdir nope; mkdir d; mkdir x/y; touch x/y; cp nope z; cp d z; mv nope z; chmod 600 nope; cat d
nope; echo $?; ./f; echo $?; ./nope; echo $?
echo x > no/file; cat < nope; cd nope; echo $?
sleep soon; [ a -gt 1 ]; [ a; echo $?
echo a b > f; wc f; wc -l f; wc < f; echo aGk | base64 -d; echo {a,b}
sh -c 'echo $((1/0)); echo after'; echo $?
sh -c 'set -u; echo $nope'; echo $?
sh -c 'if true; then fi'; sh -c 'echo "open'; sh -c 'while true; do'; sh nope; echo $?
echo 'nope' > s.sh; sh s.sh
timeout 1 sleep 3 2>/dev/null; echo $?
tail -f nope; export A='b c'; alias l='ls -l'; alias
