//! A shell wired to kubectl and to the cluster's machines.
