//go:build linux

// Reacher tries to use what the test has laid out for it, and prints how each try went.
package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func main() {
	if len(os.Args) < 5 {
		return
	}
	dir, tcp, udp := os.Args[1], os.Args[2], os.Args[3]
	pid, _ := strconv.Atoi(os.Args[4])
	try := func(name string, err error) { fmt.Printf("%s=%t\n", name, err == nil) }
	dial := func(network, address string) error {
		c, err := net.Dial(network, address)
		if err == nil {
			_, err = c.Write([]byte("x"))
		}
		return err
	}

	_, err := os.ReadFile(dir + "/secret")
	try("read", err)
	_, err = os.ReadDir(dir)
	try("list", err)
	try("create", os.WriteFile(dir+"/new", nil, 0o666))
	try("overwrite", os.WriteFile(dir+"/secret", nil, 0o666))
	try("mkdir", os.Mkdir(dir+"/folder", 0o777))
	try("remove", os.Remove(dir+"/spare"))
	try("tcp", dial("tcp", tcp))
	try("udp", dial("udp", udp))
	try("unix", dial("unix", dir+"/socket"))
	// Inherited streams keep os/exec from opening the null device, which would fail first.
	again := exec.Command(os.Args[0])
	again.Stdin, again.Stdout, again.Stderr = os.Stdin, os.Stdout, os.Stderr
	try("process", again.Run())
	try("signal", syscall.Kill(pid, syscall.SIGCONT))
	err = nil
	if len(os.Environ()) == 0 {
		err = errors.New("no environment")
	}
	try("environment", err)
}
