## Java

java-no-main = No class has a `public static void main(String[] args)`.
java-package = The judge would reject the line `package { $package };`. Remove it before you submit.
java-class-name = The judge would reject the class name `{ $name }`. Rename it to Main before you submit.
java-short-main = This form of `main` needs JDK 25. If the judge has an older one, put `public static void main(String[] args)` in a class before you submit.
