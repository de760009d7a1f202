package host_test

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing/fstest"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/nodediff/nodediff/impl/internal/host"
)

func sampleTree() fstest.MapFS {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	return fstest.MapFS{
		"deep/inner/file": {Data: []byte("text")},
		"link":            link("deep/inner"),
		"loop":            link("loop"),
		"dangling":        link("nowhere"),
	}
}

// onDisk copies the sample tree to a temporary folder, and returns its real path.
func onDisk() string {
	root, err := filepath.EvalSymlinks(GinkgoT().TempDir())
	Expect(err).NotTo(HaveOccurred())
	Expect(os.CopyFS(root, sampleTree())).To(Succeed())
	return root
}

var _ = Describe("a mounted tree", func() {
	DescribeTable("fails as the disk does",
		func(name string, want syscall.Errno) {
			_, err := host.Disk().ReadFile(onDisk() + name)
			Expect(err).To(MatchError(want))
			_, err = host.FromFS(sampleTree()).ReadFile(name)
			Expect(err).To(MatchError(want))
		},
		Entry("for a missing file", "/missing", syscall.ENOENT),
		Entry("for a folder", "/deep", syscall.EISDIR),
		Entry("for a path through a file", "/link/file/below", syscall.ENOTDIR),
		Entry("for a file with a trailing slash", "/link/file/", syscall.ENOTDIR),
		Entry("for a missing folder before ..", "/missing/../link/file", syscall.ENOENT),
		Entry("for a link to itself", "/loop", syscall.ELOOP),
		Entry("for a dangling link", "/dangling", syscall.ENOENT),
	)

	It("follows links, except in the last place for Lstat and Readlink", func() {
		files := host.FromFS(sampleTree())
		Expect(files.ReadFile("/link/../inner/file")).To(BeEquivalentTo("text"))
		Expect(host.Realpath(files, "/link/file")).To(Equal("/deep/inner/file"))
		Expect(files.Readlink("/link")).To(Equal("deep/inner"))
		Expect(files.Stat("/link")).To(HaveField("IsDir()", true))
		Expect(files.Lstat("/link")).To(HaveField("Mode()", fs.ModeSymlink))
	})

	It("keeps .. and absolute links inside the mount", func() {
		root := onDisk()
		Expect(os.Symlink(root+"/deep/inner/file", root+"/deep/inner/absolute")).To(Succeed())
		files := host.FromFS(os.DirFS(root + "/deep/inner"))
		Expect(files.ReadFile("/../../file")).To(BeEquivalentTo("text"))
		Expect(files.ReadFile("/../inner/file")).Error().To(MatchError(syscall.ENOENT))
		Expect(files.ReadFile("/absolute")).Error().To(MatchError(syscall.ENOENT))
	})

	It("hands out no way to write, even over a real folder", func() {
		files := host.FromFS(os.DirFS(onDisk()))
		Expect(files.Open("/link/file", os.O_RDWR, 0)).Error().To(MatchError(syscall.EROFS))
		file, err := files.Open("/link/file", os.O_RDONLY, 0)
		Expect(err).NotTo(HaveOccurred())
		defer file.Close()
		_, writes := file.(io.Writer)
		Expect(writes).To(BeFalse())
		Expect(io.ReadAll(file)).To(BeEquivalentTo("text"))
	})
})

var _ = Describe("the working folder", func() {
	It("changes to a real path, and leaves the process's own alone", func() {
		root := onDisk()
		before, err := os.Getwd()
		Expect(err).NotTo(HaveOccurred())
		h := host.New(host.Disk(), root, nil)
		Expect(h.Chdir("link")).To(Succeed())
		Expect(h.Cwd()).To(Equal(root + "/deep/inner"))
		Expect(h.Abs("../x/")).To(Equal(root + "/deep/x"))
		Expect(h.Locate("../x/")).To(Equal(root + "/deep/inner/../x/"))
		Expect(os.Getwd()).To(Equal(before))
	})

	It("stays where it was when the change fails", func() {
		h := host.New(host.FromFS(sampleTree()), "/deep", nil)
		Expect(h.Chdir("inner/file")).To(MatchError(syscall.ENOTDIR))
		Expect(h.Chdir("")).To(MatchError(syscall.ENOENT))
		Expect(h.Cwd()).To(Equal("/deep"))
	})

	It("is missing once it has been removed", func() {
		root := onDisk()
		h := host.New(host.Disk(), root, nil)
		Expect(h.Chdir("deep")).To(Succeed())
		Expect(os.RemoveAll(root + "/deep")).To(Succeed())
		Expect(h.Cwd()).Error().To(MatchError(syscall.ENOENT))
	})
})

var _ = Describe("the environment", func() {
	It("keeps its order, and the first of two entries for a name", func() {
		env := host.NewEnv([]string{"B=1", "A=x=y", "B=2", "malformed", "C="})
		env.Set("B", "3")
		env.Delete("A")
		env.Set("A", "cut\x00here")
		env.Set("not=valid", "4")
		Expect(env.Environ()).To(Equal([]string{"B=3", "C=", "A=cut"}))
		Expect(host.NewEnv([]string{"B=1", "B=2"}).Environ()).To(Equal([]string{"B=1"}))
	})
})

var _ = Describe("descriptors", func() {
	var table *host.Descriptors
	var file *os.File

	BeforeEach(func() {
		table = host.NewDescriptors(host.New(host.Disk(), "/", nil))
		var err error
		file, err = os.Open(os.DevNull)
		Expect(err).NotTo(HaveOccurred())
		DeferCleanup(func() { _ = file.Close() })
	})

	It("do not reach a file that the program itself opened", func() {
		Expect(table.Get(int(file.Fd()))).To(BeNil())
		Expect(table.Close(int(file.Fd()))).To(MatchError(syscall.EBADF))
	})

	It("close what the script left open", func() {
		fd := table.Add(file)
		table.CloseAll()
		Expect(table.Get(fd)).To(BeNil())
		Expect(file.Close()).To(MatchError(fs.ErrClosed))
	})
})
