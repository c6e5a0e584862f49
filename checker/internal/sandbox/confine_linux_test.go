package sandbox

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

var everything = strings.Fields("read list create overwrite mkdir remove tcp udp unix process signal environment")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// openDir returns a folder that every user may write to.
func openDir(t *testing.T) string {
	dir := must(os.MkdirTemp("", "confine"))
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return must(dir, os.Chmod(dir, 0o777))
}

// reach runs the program against files, listeners and a process of the test's
// own, and returns the tries that worked. No list of names is in its way.
func reach(t *testing.T, program string, confine bool, user *syscall.Credential) []string {
	dir := openDir(t)
	tcp, udp := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("udp", "127.0.0.1:0"))
	socket := must(net.Listen("unix", filepath.Join(dir, "socket")))
	defer tcp.Close()
	defer udp.Close()
	defer socket.Close()
	for _, name := range []string{"secret", "spare", "socket"} {
		_ = os.WriteFile(filepath.Join(dir, name), []byte("marks"), 0o666) // the socket is there already
		must(0, os.Chmod(filepath.Join(dir, name), 0o666))
	}
	bystander := exec.Command("sleep", "600")
	bystander.SysProcAttr = &syscall.SysProcAttr{Credential: user}
	defer must(Start(bystander, Options{})).Stop()

	cmd := exec.Command(program, dir, tcp.Addr().String(), udp.LocalAddr().String(), fmt.Sprint(bystander.Process.Pid))
	output := NewOutput(1 << 16)
	cmd.Stdout, cmd.Stderr, cmd.Dir, cmd.SysProcAttr = output, output, "/", &syscall.SysProcAttr{Credential: user}
	process := must(Start(cmd, Options{Memory: 512 << 20, Confine: confine}))
	<-process.Exited()
	if state := process.Stop(); !state.Success() || strings.Count(output.String(), "=") != len(everything) {
		t.Fatalf("the program ended with %v:\n%s", state, output)
	}
	return slices.DeleteFunc(slices.Clone(everything), func(name string) bool { return !strings.Contains(output.String(), name+"=true") })
}

func buildReacher(t *testing.T) string {
	program := filepath.Join(openDir(t), "reacher")
	compile := exec.Command("go", "build", "-o", program, "./testdata/reacher")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

func TestConfinement(t *testing.T) {
	program := buildReacher(t)
	users := map[string]*syscall.Credential{"this user": nil}
	if os.Getuid() == 0 {
		users["without root"] = &syscall.Credential{Uid: 65534, Gid: 65534}
	}
	kernel := Available()
	defer func(restore func() Protection) { Available = restore }(Available)

	for who, user := range users {
		t.Run(who+"/unconfined, every try works", func(t *testing.T) {
			if got := reach(t, program, false, user); !slices.Equal(got, everything) {
				t.Errorf("only %v worked, so the other tests would prove nothing", got)
			}
		})
		for _, layer := range []struct {
			name    string
			inForce Protection
			stops   []string
		}{
			{"both layers", Protection{Landlock: true, Seccomp: true}, everything},
			{"seccomp alone", Protection{Seccomp: true}, everything},
			{"Landlock alone", Protection{Landlock: true}, strings.Fields("read list create overwrite mkdir remove environment")},
			{"neither", Protection{}, []string{"environment"}},
		} {
			t.Run(who+"/"+layer.name, func(t *testing.T) {
				if layer.inForce.Landlock && !kernel.Landlock || layer.inForce.Seccomp && !kernel.Seccomp {
					t.Skip("this kernel does not have it")
				}
				Available = func() Protection { return layer.inForce }
				for _, name := range reach(t, program, true, user) {
					if slices.Contains(layer.stops, name) {
						t.Errorf("%s was not stopped", name)
					}
				}
			})
		}
	}
}

func TestAShimThatFailsIsAnError(t *testing.T) {
	_, err := Start(exec.Command(filepath.Join(t.TempDir(), "absent")), Options{Confine: true})
	if err == nil || !strings.Contains(err.Error(), "no such file") {
		t.Errorf("Start gave %v, want the shim's reason", err)
	}
}

func TestTheShimMayBeLargerThanTheProgramsLimit(t *testing.T) {
	program := buildReacher(t)
	for range 200 {
		cmd, output := exec.Command(program), NewOutput(1<<16)
		cmd.Stdout, cmd.Stderr = output, output
		process := must(Start(cmd, Options{Memory: 8 << 20, Confine: true}))
		<-process.Exited()
		if state := process.Stop(); !state.Success() {
			t.Fatalf("a program that does nothing ended with %v:\n%s", state, output)
		}
	}
}
