package sharkfuzz;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program's classes. They stay loaded and compiled, and each run finds their statics as new. */
final class Program {
    private final Survey survey;
    private final String mainClass;
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final List<Field> statics = new ArrayList<>();
    private final List<Object> zeros = new ArrayList<>();
    /** These two go by a class's number. A class may have no initializer but its parent's. */
    private final Method[] initializers;

    private final boolean[] hasBegun;
    private Method main;

    /** `mainClass` is named as in a class file, with slashes. */
    Program(Survey survey, String mainClass) throws IOException, ReflectiveOperationException {
        this.survey = survey;
        this.mainClass = mainClass;
        for (ClassFile file : survey.classes.values()) {
            rewritten.put(file.name, new Rewriter(survey, file, mainClass).rewrite());
        }
        initializers = new Method[survey.initialized.size()];
        hasBegun = new boolean[initializers.length];
        Hooks.isInitialized = new boolean[initializers.length];
        Hooks.program = this;
        Loader loader = load();
        if (!survey.needsReloading) {
            for (ClassFile file : survey.classes.values()) {
                findStatics(file, loader.loadClass(file.name.replace('/', '.')));
            }
        }
    }

    /** Throws what the program's main thread does. */
    void run(String[] arguments) throws Throwable {
        try {
            if (survey.needsReloading) {
                load();
            } else {
                initialize(survey.initialized.indexOf(mainClass));
            }
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    void reset() throws IllegalAccessException {
        for (int index = 0; index < statics.size(); index++) {
            statics.get(index).set(null, zeros.get(index));
        }
        Arrays.fill(hasBegun, false);
        Arrays.fill(Hooks.isInitialized, false);
    }

    /** Does nothing for -1, or for a class that this thread is in the middle of initializing. */
    synchronized void initialize(int number) {
        if (number < 0 || hasBegun[number]) {
            return;
        }
        hasBegun[number] = true;
        initialize(survey.initialized.indexOf(survey.classes.get(survey.initialized.get(number)).parent));
        try {
            if (initializers[number] != null) {
                initializers[number].invoke(null);
            }
        } catch (ReflectiveOperationException thrown) {
            // What follows a failed initializer is left to a JVM of the program's own.
            throw Hooks.end(0, Server.DECLINED);
        }
        Hooks.isInitialized[number] = true;
    }

    private Loader load() throws ReflectiveOperationException {
        Loader loader = new Loader();
        main = loader.loadClass(mainClass.replace('/', '.')).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) {
            throw new NoSuchMethodException();
        }
        main.setAccessible(true);
        return loader;
    }

    private void findStatics(ClassFile file, Class<?> loaded) throws ReflectiveOperationException {
        for (ClassFile.Member member : file.fields) {
            if ((member.flags & ClassFile.STATIC) != 0 && member.content == 0) {
                Field field = loaded.getDeclaredField(member.name);
                field.setAccessible(true);
                statics.add(field);
                zeros.add(Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        if (ClassFile.has(file.methods, "<clinit>")) {
            Method initializer = loaded.getDeclaredMethod(Rewriter.INITIALIZER);
            initializer.setAccessible(true);
            initializers[survey.initialized.indexOf(file.name)] = initializer;
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = rewritten.get(name.replace('.', '/'));
            if (bytes == null) {
                return name.startsWith("sharkfuzz.Hooks") ? Class.forName(name) : super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
