final class SharkfuzzTrees {
    static TreeNode read(SharkfuzzJson json) {
        TreeNode[] slots = new TreeNode[json.count()];
        for (int slot = 0; json.hasMore(); slot++) {
            if (json.next() == 'n') json.word();
            else slots[slot] = new TreeNode((int) json.whole(32));
        }
        int next = 1;
        for (TreeNode node : slots) {
            if (node != null && next < slots.length) node.left = slots[next++];
            if (node != null && next < slots.length) node.right = slots[next++];
        }
        return slots.length == 0 ? null : slots[0];
    }

    /** A node that is given by its value. */
    static TreeNode find(TreeNode root, int value) {
        java.util.ArrayList<TreeNode> slots = new java.util.ArrayList<>();
        slots.add(root);
        for (int slot = 0; slot < slots.size(); slot++) {
            TreeNode node = slots.get(slot);
            if (node == null) continue;
            if (node.val == value) return node;
            slots.add(node.left);
            slots.add(node.right);
        }
        return new TreeNode(value);
    }

    static void write(SharkfuzzJson json, TreeNode root) {
        java.util.ArrayList<TreeNode> slots = new java.util.ArrayList<>();
        slots.add(root);
        int end = json.out.append('[').length();
        for (int slot = 0; slot < slots.size(); slot++) {
            SharkfuzzJson.refuseCycle(slot);
            TreeNode node = slots.get(slot);
            if (node == null) {
                json.out.append("null,");
                continue;
            }
            end = json.out.append(node.val).append(',').length();
            slots.add(node.left);
            slots.add(node.right);
        }
        json.out.setLength(end);
        json.close();
    }
}
