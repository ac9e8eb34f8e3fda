## shark
