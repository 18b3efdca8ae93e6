# This repository is its own tap: see docs/installing.md.
class Warpcc < Formula
  desc "Drop-in nvcc that runs CUDA on the CPU"
  license "Apache-2.0"
  head "file://#{File.expand_path("..", __dir__)}", using: :git, branch: "main"

  depends_on "boost" => :build
  depends_on "cmake" => :build
  depends_on "lld" => :build
  depends_on "ninja" => :build
  depends_on "python@3.13" => :build
  depends_on "llvm@22"
  depends_on :macos

  def install
    # Thrust, CUB and libcu++, in the release that `make` would install.
    system "python3.13", "-m", "venv", "build/venv"
    system "build/venv/bin/pip", "install", "--requirement", "tools/packages/build.pip"

    system "cmake", "-S", ".", "-B", "build", "-G", "Ninja",
           "-DWARPCC_LLVM_CONFIG=#{Formula["llvm@22"].opt_bin}/llvm-config", *std_cmake_args
    system "cmake", "--build", "build"
    system "cmake", "--install", "build"
    bash_completion.install share/"bash-completion/completions/warpcc"
  end

  test do
    system bin/"warpcc", doc/"examples/block_sum.cu", "-o", "block_sum"
    assert_equal "4950\n", shell_output("./block_sum")
  end
end
