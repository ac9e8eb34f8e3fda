//! Compilers and runtimes as they come here.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar};

use super::files::read_at;

/// Many users have a MinGW for 32 bits, whose programs would not start with more.
const LARGEST_STACK: u64 = 1 << 30;

/// Where the tool is that the table of languages calls `name`.
pub fn find_tool(name: &str) -> Option<PathBuf> {
    // A virtual environment has only the first name, and the usual installer only the last.
    static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let names = ["python", "python3", "py"].into_iter();
        names.flat_map(which::which_all).flatten().find(is_python_3)
    });
    if name == "python3" { PYTHON.clone() } else { which::which(name).ok() }
}

/// The Store's stub has the name and the place of the Store's true Python, so only a trial tells.
/// Given arguments, the stub fails and opens no window. So does Python 2, given these.
fn is_python_3(path: &PathBuf) -> bool {
    let answer = Command::new(path).args(["-ISc", "print(3)"]).stdin(Stdio::null()).output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii() == b"3")
}

/// What a tool has written, in UTF-8 or else in the system's code page.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    let text = String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
        let (mut wide, size) = (vec![0; bytes.len()], bytes.len() as i32);
        // SAFETY: both buffers have the length that is given.
        let length = unsafe {
            MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), size, wide.as_mut_ptr(), size)
        };
        String::from_utf16_lossy(&wide[..length as usize])
    });
    text.replace("\r\n", "\n")
}

/// What C and C++ need to behave as on a judge: a `stack` of so many bytes, the standard `printf`,
/// and a testlib that expects no CR.
pub(crate) fn native_flags(stack: u64) -> Vec<String> {
    let stack = stack.min(LARGEST_STACK);
    vec![format!("-Wl,--stack,{stack}"), "-D__USE_MINGW_ANSI_STDIO=1".into(), "-DFOR_LINUX".into()]
}

/// Writes it into the executable's header, as `editbin /stack` does.
pub(crate) fn set_stack(executable: &Path, stack: u64) -> io::Result<()> {
    const POINTER_TO_HEADER: u64 = 0x3c;
    /// The same for 32 and for 64 bits.
    const STACK_IN_HEADER: u64 = 96;
    let mut file = File::options().read(true).write(true).open(executable)?;
    let word = |offset| {
        let mut bytes = [0; 4];
        read_at(&file, &mut bytes, offset).map(|()| bytes)
    };
    let header = u32::from_le_bytes(word(POINTER_TO_HEADER)?).into();
    if word(header)? != *b"PE\0\0" {
        return Err(io::ErrorKind::InvalidData.into());
    }
    file.seek(SeekFrom::Start(header + STACK_IN_HEADER))?;
    file.write_all(&(stack.min(LARGEST_STACK) as u32).to_le_bytes())
}
